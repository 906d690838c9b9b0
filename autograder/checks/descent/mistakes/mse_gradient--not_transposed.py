"""Sums along the rows instead of the columns.

It looks as if each row of `X` meets the errors. Which entries of `X` belong to one weight?
Worth 55%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return 2 * X @ errors / len(y), 2 * errors.mean()
