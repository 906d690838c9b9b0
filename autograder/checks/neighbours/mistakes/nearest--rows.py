"""Returns rows instead of indices.

It looks as if the nearest rows themselves are returned. What says where they are in `X`?
Worth 55%.
"""


def nearest(X, row, k):
    distances = ((X - row) ** 2).sum(axis=1)
    return X[np.argsort(distances)[:k]]
