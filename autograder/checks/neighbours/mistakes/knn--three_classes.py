"""Knows only three classes.

It looks as if only the classes of the wines are counted. What if `y` holds a 7?
Worth 75%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[nearest(X, row, k)]
        labels.append(np.argmax([(votes == label).sum() for label in range(3)]))
    return labels
