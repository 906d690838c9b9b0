"""Gives dw as a column.

It looks as if `dw` has two axes. What shape does `w` have?
Worth 65%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return 2 * X.T @ errors[:, None] / len(y), 2 * errors.mean()
