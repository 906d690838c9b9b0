"""Uses one mean and spread for the whole table.

It looks as if all columns share a mean and a spread. How do you get one for each column?
Worth 55%.
"""


def standardise(X, train):
    spread = train.std()
    return (X - train.mean()) / np.where(spread == 0, 1, spread)
