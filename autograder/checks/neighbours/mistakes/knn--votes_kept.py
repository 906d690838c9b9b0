"""Keeps the votes from row to row.

It looks as if earlier rows' votes still count. When should the tally start afresh?
Worth 60%.
"""


def knn(X, y, rows, k):
    labels, votes = [], []
    for row in rows:
        votes += list(y[nearest(X, row, k)])
        labels.append(np.bincount(votes).argmax())
    return labels
