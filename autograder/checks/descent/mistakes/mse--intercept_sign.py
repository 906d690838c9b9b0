"""Gives the intercept the wrong sign.

It looks as if `b` is taken off the prediction. Is a pair of brackets missing?
Worth 60%.
"""


def mse(X, y, w, b):
    return np.mean((y - X @ w + b) ** 2)
