"""Picks the highest label.

It looks as if the largest label among the neighbours wins. What should be compared, the labels or their counts?
Worth 55%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[nearest(X, row, k)]
        labels.append(votes.max())
    return labels
