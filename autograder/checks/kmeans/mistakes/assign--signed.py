"""Lets differences be negative.

It looks as if the differences are added as they are. Can a distance be below 0?
Worth 50%.
"""


def assign(X, centres):
    offsets = X[:, None] - centres
    return offsets.sum(axis=2).argmin(axis=1)
