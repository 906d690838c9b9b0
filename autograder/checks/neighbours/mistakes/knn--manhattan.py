"""Adds up the differences without squaring.

It looks as if distance is measured along the axes. How long is the straight line from (0, 0) to (3, 4)?
Worth 60%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[np.argsort(abs(X - row).sum(axis=1))[:k]]
        labels.append(np.bincount(votes).argmax())
    return labels
