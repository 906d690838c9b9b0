"""Returns distances instead of labels.

It looks as if the smallest distance is returned. How do you get its position?
Worth 45%.
"""


def assign(X, centres):
    offsets = X[:, None] - centres
    return (offsets**2).sum(axis=2).min(axis=1)
