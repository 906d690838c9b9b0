"""Returns the mean of the labels.

It looks as if the labels are averaged. Which one label has the most votes?
Worth 50%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[nearest(X, row, k)]
        labels.append(votes.mean())
    return labels
