"""Divides a constant column by a tiny number.

It looks as if a tiny number stands in for a spread of 0. What does that do to a value that differs from the constant?
Worth 80%.
"""


def standardise(X, train):
    spread = train.std(axis=0)
    return (X - train.mean(axis=0)) / np.maximum(spread, 1e-12)
