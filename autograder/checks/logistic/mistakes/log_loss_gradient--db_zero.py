"""Gives the bias no slope.

It looks as if db is always 0. How does the loss change when every score rises?
Worth 50%.
"""


def log_loss_gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    return X.T @ errors / len(y), 0.0
