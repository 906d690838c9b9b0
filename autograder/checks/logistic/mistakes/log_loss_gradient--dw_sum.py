"""Adds up dw over the rows.

It looks as if db is a mean, but dw is a sum. What is dw still to be divided by?
Worth 65%.
"""


def log_loss_gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    return X.T @ errors, errors.mean()
