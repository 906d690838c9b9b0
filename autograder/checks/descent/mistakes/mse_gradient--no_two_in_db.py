"""Leaves the factor 2 out of db.

It looks as if `dw` is right and `db` is half its size. What do the two formulas share?
Worth 65%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return 2 * X.T @ errors / len(y), errors.mean()
