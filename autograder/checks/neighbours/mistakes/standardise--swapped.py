"""Rescales train instead of X.

It looks as if the result is made of the rows of `train`. Which table is to be rescaled?
Worth 55%.
"""


def standardise(X, train):
    spread = train.std(axis=0)
    return (train - train.mean(axis=0)) / np.where(spread == 0, 1, spread)
