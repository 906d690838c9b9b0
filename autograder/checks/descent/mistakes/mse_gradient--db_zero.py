"""Gives the intercept no slope.

It looks as if `db` is always 0. What does raising `b` do to each error?
Worth 45%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return 2 * X.T @ errors / len(y), 0.0
