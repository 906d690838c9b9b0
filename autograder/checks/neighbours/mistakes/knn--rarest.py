"""Picks the rarest class.

It looks as if the fewest votes win. Which end of the counts do you want?
Worth 60%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[nearest(X, row, k)]
        labels.append(min(set(votes), key=list(votes).count))
    return labels
