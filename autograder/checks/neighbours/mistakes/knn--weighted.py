"""Gives nearer rows more say.

It looks as if votes are weighted by distance. How many votes does each neighbour have?
Worth 60%.
"""


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        found = nearest(X, row, k)
        weights = 1 / (np.linalg.norm(X[found] - row, axis=1) + 1e-9)
        labels.append(np.bincount(y[found], weights).argmax())
    return labels
