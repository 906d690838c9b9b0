"""Leaves out both the 2 and the mean.

It looks as if the slopes are plain sums over the rows. Which two factors does the case by hand have?
Worth 50%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return X.T @ errors, errors.sum()
