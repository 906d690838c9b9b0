"""Multiplies the means.

It looks as if the mean error is multiplied by the mean feature. Which comes first, the product or the mean?
Worth 45%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return 2 * X.mean(axis=0) * errors.mean(), 2 * errors.mean()
