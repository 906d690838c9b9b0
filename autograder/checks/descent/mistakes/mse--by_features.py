"""Divides by the number of features.

It looks as if the sum is divided by the number of columns. What is this a mean over?
Worth 60%.
"""


def mse(X, y, w, b):
    errors = X @ w + b - y
    return np.sum(errors**2) / len(w)
