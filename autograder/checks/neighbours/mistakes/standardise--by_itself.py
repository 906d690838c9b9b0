"""Standardises X by itself.

It looks as if `train` is not used. Whose mean and spread should set the scale?
Worth 50%.
"""


def standardise(X, train):
    spread = X.std(axis=0)
    return (X - X.mean(axis=0)) / np.where(spread == 0, 1, spread)
