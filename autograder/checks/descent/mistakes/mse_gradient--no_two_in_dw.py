"""Leaves the factor 2 out of dw.

It looks as if `db` is right and `dw` is half its size. What do the two formulas share?
Worth 65%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return X.T @ errors / len(y), 2 * errors.mean()
