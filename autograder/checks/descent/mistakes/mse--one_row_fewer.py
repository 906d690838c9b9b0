"""Divides by one row fewer.

It looks as if the sum is divided by n − 1. What does a plain mean divide by?
Worth 60%.
"""


def mse(X, y, w, b):
    errors = X @ w + b - y
    return np.sum(errors**2) / (len(y) - 1)
