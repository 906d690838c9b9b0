"""Sums dw instead of averaging.

It looks as if `db` is a mean over the rows, but `dw` is a sum. What should both be?
Worth 65%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return 2 * X.T @ errors, 2 * errors.mean()
