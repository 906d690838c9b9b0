"""Confuses a class with its place among the classes.

It looks as if a position in the list of classes is returned. Which label is at position 1 if `y` is `[0, 0, 3]`?
Worth 80%.
"""


def knn(X, y, rows, k):
    places = np.unique(y, return_inverse=True)[1]
    return [np.bincount(places[nearest(X, row, k)]).argmax() for row in rows]
