"""Skips the nearest row.

It looks as if the nearest row has no vote. Is there any reason why it should not count?
Worth 60%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[np.argsort(((X - row) ** 2).sum(axis=1))[1 : k + 1]]
        labels.append(np.bincount(votes).argmax())
    return labels
