"""Lets one row too many vote.

It looks as if `k` + 1 rows vote. Where does your list of neighbours stop?
Worth 60%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[nearest(X, row, min(k + 1, len(X)))]
        labels.append(np.bincount(votes).argmax())
    return labels
