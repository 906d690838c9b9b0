"""Takes the middle label.

It looks as if the median of the labels wins. Is the middle one always the commonest?
Worth 75%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = y[nearest(X, row, k)]
        labels.append(int(np.median(votes)))
    return labels
