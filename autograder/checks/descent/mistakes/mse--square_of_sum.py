"""Squares the sum of the errors.

It looks as if the errors are added up before the square. Which comes first?
Worth 55%.
"""


def mse(X, y, w, b):
    errors = X @ w + b - y
    return np.sum(errors) ** 2 / len(y)
