"""Expects exactly two features.

It looks as if only columns 0 and 1 are used. What if X has one column, or three?
"""


def assign(X, centres):
    offsets = X[:, None] - centres
    return (offsets[:, :, 0] ** 2 + offsets[:, :, 1] ** 2).argmin(axis=1)
