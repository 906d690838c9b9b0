"""Halves the loss.

It looks as if there is a factor of ½. Does this lesson's loss have one?
Worth 65%.
"""


def mse(X, y, w, b):
    errors = X @ w + b - y
    return np.mean(errors**2) / 2
