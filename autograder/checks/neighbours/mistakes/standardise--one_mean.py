"""Uses one mean for the whole table.

It looks as if all columns share a mean. How do you get one for each column?
Worth 60%.
"""


def standardise(X, train):
    spread = train.std(axis=0)
    return (X - train.mean()) / np.where(spread == 0, 1, spread)
