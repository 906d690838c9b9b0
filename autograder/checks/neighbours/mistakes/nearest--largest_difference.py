"""Goes by the largest difference.

It looks as if only the feature that differs most counts. How do all of them make up a straight line?
Worth 55%.
"""


def nearest(X, row, k):
    distances = abs(X - row).max(axis=1)
    return np.argsort(distances)[:k]
