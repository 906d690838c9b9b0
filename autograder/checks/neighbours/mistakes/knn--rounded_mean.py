"""Averages the labels.

It looks as if the labels are averaged and rounded. What is the mean of a vote for 0 and a vote for 2?
Worth 75%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[nearest(X, row, k)]
        labels.append(round(votes.mean()))
    return labels
