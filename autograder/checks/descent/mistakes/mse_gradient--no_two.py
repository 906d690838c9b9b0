"""Leaves out the factor 2.

It looks as if every slope is half its size. What is the slope of a square?
Worth 65%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return X.T @ errors / len(y), errors.mean()
