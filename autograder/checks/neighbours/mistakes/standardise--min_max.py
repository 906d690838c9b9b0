"""Rescales by the lowest and highest value.

It looks as if each column is made to run from 0 to 1. Which two figures does standardising use?
Worth 40%.
"""


def standardise(X, train):
    spread = np.ptp(train, axis=0)
    return (X - train.min(axis=0)) / np.where(spread == 0, 1, spread)
