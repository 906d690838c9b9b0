"""Raises every small spread to 1.

It looks as if a spread of 0.5 is treated like one of 0. Which spreads need replacing?
Worth 75%.
"""


def standardise(X, train):
    spread = train.std(axis=0)
    return (X - train.mean(axis=0)) / np.maximum(spread, 1)
