"""Gives more than k rows on a tie.

It looks as if every row as near as the last one is kept. How many indices are asked for?
Worth 80%.
"""


def nearest(X, row, k):
    distances = ((X - row) ** 2).sum(axis=1)
    return np.argsort(distances)[: (distances <= np.sort(distances)[k - 1]).sum()]
