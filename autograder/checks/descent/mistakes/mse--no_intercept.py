"""Leaves out the intercept.

It looks as if `b` plays no part. What goes into a prediction?
Worth 55%.
"""


def mse(X, y, w, b):
    return np.mean((X @ w - y) ** 2)
