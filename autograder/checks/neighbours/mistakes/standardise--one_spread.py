"""Uses one spread for the whole table.

It looks as if all columns share a spread. How do you get one for each column?
Worth 60%.
"""


def standardise(X, train):
    spread = train.std()
    return (X - train.mean(axis=0)) / np.where(spread == 0, 1, spread)
