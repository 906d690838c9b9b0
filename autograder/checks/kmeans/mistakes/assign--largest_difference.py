"""Uses only the largest difference.

It looks as if one feature alone decides each distance. How do all of them add up to the straight line?
Worth 50%.
"""


def assign(X, centres):
    offsets = X[:, None] - centres
    return abs(offsets).max(axis=2).argmin(axis=1)
