"""Expects the classes to have no gaps.

It looks as if the labels are taken to be 0, 1, 2 and so on with none missing. What if `y` is `[0, 0, 3]`?
Worth 80%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[nearest(X, row, k)]
        labels.append(np.argmax([(votes == label).sum() for label in range(len(set(y)))]))
    return labels
