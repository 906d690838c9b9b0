"""Sums instead of averaging.

It looks as if the squares are only added up. Should more rows make the loss larger?
Worth 60%.
"""


def mse(X, y, w, b):
    errors = X @ w + b - y
    return np.sum(errors**2)
