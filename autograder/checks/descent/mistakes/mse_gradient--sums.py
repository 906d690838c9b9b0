"""Sums instead of averaging.

It looks as if the rows' slopes are only added up. The loss is a mean, so what is its slope?
Worth 60%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return 2 * X.T @ errors, 2 * errors.sum()
