"""Knows only classes 0 and 1.

It looks as if the vote is between 0 and 1 alone. What if `y` holds a 2?
Worth 75%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[nearest(X, row, k)]
        labels.append(int((votes == 1).sum() > (votes == 0).sum()))
    return labels
