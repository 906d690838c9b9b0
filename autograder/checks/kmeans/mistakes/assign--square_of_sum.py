"""Adds the differences before squaring them.

It looks as if a difference of +3 in one feature cancels −3 in another. Which comes first, the square or the sum?
Worth 55%.
"""


def assign(X, centres):
    offsets = X[:, None] - centres
    return (offsets.sum(axis=2) ** 2).argmin(axis=1)
