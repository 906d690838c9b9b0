"""Rescales the features.

It looks as if the rows are standardised inside `knn`. Whose job is that?
Worth 65%.
"""


def knn(X, y, rows, k):
    X, rows = standardise(X, X), standardise(rows, X)
    labels = []
    for row in rows:
        votes = y[nearest(X, row, k)]
        labels.append(np.bincount(votes).argmax())
    return labels
