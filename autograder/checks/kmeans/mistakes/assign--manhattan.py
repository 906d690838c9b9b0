"""Adds up the differences without squaring them.

It looks as if distance is measured along the axes, like city blocks. How long is the straight line?
Worth 55%.
"""


def assign(X, centres):
    offsets = X[:, None] - centres
    return (abs(offsets)).sum(axis=2).argmin(axis=1)
