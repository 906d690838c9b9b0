"""Gives db the wrong sign.

It looks as if `dw` is right and `db` has the opposite sign. If every prediction is too high, does raising `b` help?
Worth 65%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return 2 * X.T @ errors / len(y), -2 * errors.mean()
