"""Divides no column if one is constant.

It looks as if one constant column keeps the others from being divided. Is each column decided on its own?
Worth 75%.
"""


def standardise(X, train):
    spread = train.std(axis=0)
    return (X - train.mean(axis=0)) / (spread if spread.all() else 1)
