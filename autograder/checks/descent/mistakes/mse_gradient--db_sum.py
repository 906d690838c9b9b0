"""Sums db instead of averaging.

It looks as if `dw` is a mean over the rows, but `db` is a sum. What should both be?
Worth 65%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return 2 * X.T @ errors / len(y), 2 * errors.sum()
