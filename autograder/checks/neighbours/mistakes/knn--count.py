"""Returns the number of votes.

It looks as if the highest count is returned. Which label does it belong to?
Worth 55%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[nearest(X, row, k)]
        labels.append(np.bincount(votes).max())
    return labels
