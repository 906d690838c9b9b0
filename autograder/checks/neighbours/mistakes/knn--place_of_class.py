"""Returns the place of the winning class.

It looks as if a position in the list of classes that got votes is returned. Which label is at that position?
Worth 60%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[nearest(X, row, k)]
        labels.append(np.unique(votes, return_counts=True)[1].argmax())
    return labels
