"""Divides by the number of features.

It looks as if the sums are divided by the number of columns. What is the loss a mean over?
Worth 60%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return 2 * X.T @ errors / len(w), 2 * errors.sum() / len(w)
