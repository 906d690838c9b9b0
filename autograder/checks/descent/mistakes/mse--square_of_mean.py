"""Squares the mean error.

It looks as if the mean is taken before the square. Which comes first?
Worth 55%.
"""


def mse(X, y, w, b):
    errors = X @ w + b - y
    return np.mean(errors) ** 2
