"""Adds up db over the rows.

It looks as if dw is a mean, but db is a sum. What is db still to be divided by?
Worth 65%.
"""


def log_loss_gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    return X.T @ errors / len(y), errors.sum()
