"""Doubles the slopes.

It looks as if the factor 2 of the squared error has come along. Does the log loss have a square?
Worth 65%.
"""


def log_loss_gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    return 2 * X.T @ errors / len(y), 2 * errors.mean()
