"""Returns after the first row.

It looks as if only the first of `rows` gets a label. Is the `return` inside the loop?
Worth 60%.
"""


def knn(X, y, rows, k):
    return [np.bincount(y[nearest(X, rows[0], k)]).argmax()]
