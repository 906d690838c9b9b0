"""Keeps only the last row's error.

It looks as if each row's square replaces the one before. How does a total grow?
Worth 55%.
"""


def mse(X, y, w, b):
    errors = X @ w + b - y
    return errors[-1] ** 2 / len(y)
