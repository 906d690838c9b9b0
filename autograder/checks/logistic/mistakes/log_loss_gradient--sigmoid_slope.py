"""Multiplies by the sigmoid's slope as well.

It looks as if each error is multiplied by p(1 - p). What has already cancelled that factor?
Worth 45%.
"""


def log_loss_gradient(X, y, w, b):
    p = sigmoid(X @ w + b)
    errors = (p - y) * p * (1 - p)
    return X.T @ errors / len(y), errors.mean()
