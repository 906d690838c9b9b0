"""Gives db for each row.

It looks as if `db` is an array over the rows. How do they become one number?
Worth 60%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return 2 * X.T @ errors / len(y), 2 * errors / len(y)
