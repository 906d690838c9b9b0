"""Asks only the nearest row.

It looks as if one neighbour decides, whatever `k` is. How many should vote?
Worth 45%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[nearest(X, row, k)]
        labels.append(votes[0])
    return labels
