"""Counts the indices instead of their labels.

It looks as if the row numbers themselves vote. Where are their labels?
Worth 50%.
"""


def knn(X, y, rows, k):
    return [np.bincount(nearest(X, row, k)).argmax() for row in rows]
