"""Looks at the first feature only.

It looks as if only column 0 counts. What if two centres differ in another feature?
Worth 45%.
"""


def assign(X, centres):
    offsets = X[:, None] - centres
    return abs(offsets[:, :, 0]).argmin(axis=1)
