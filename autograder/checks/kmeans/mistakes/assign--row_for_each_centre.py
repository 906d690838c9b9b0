"""Finds the nearest row for each centre.

It looks as if there is one result for each centre. Along which axis do the centres lie?
Worth 55%.
"""


def assign(X, centres):
    offsets = X[:, None] - centres
    return (offsets**2).sum(axis=2).argmin(axis=0)
