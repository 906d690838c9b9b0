"""Ignores k.

It looks as if the same number of neighbours vote every time. Where is `k` used?
Worth 60%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[nearest(X, row, min(3, len(X)))]
        labels.append(np.bincount(votes).argmax())
    return labels
