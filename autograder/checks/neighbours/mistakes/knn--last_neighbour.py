"""Asks only the last of the k rows.

It looks as if the farthest of the neighbours decides alone. How many should vote?
Worth 45%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[nearest(X, row, k)]
        labels.append(votes[-1])
    return labels
