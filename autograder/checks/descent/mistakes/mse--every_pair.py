"""Compares every prediction with every target.

It looks as if a column meets a 1-D array, which makes a whole table. What shape do your errors have?
Worth 55%.
"""


def mse(X, y, w, b):
    return np.mean((X @ w + b - y[:, None]) ** 2)
