"""Gives the rows in the order of the table.

It looks as if the right rows are found, but not ordered by distance. Which should be first?
Worth 70%.
"""


def nearest(X, row, k):
    distances = ((X - row) ** 2).sum(axis=1)
    return np.sort(np.argsort(distances)[:k])
