"""Leaves the features out of dw.

It looks as if every weight gets the slope of `b`. By how much does raising a weight raise a row's error?
Worth 40%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return np.full(len(w), 2 * errors.mean()), 2 * errors.mean()
