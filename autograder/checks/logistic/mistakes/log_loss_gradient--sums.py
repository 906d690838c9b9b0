"""Adds up over the rows.

It looks as if both slopes grow with the number of rows. Is the loss a sum or a mean?
Worth 65%.
"""


def log_loss_gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    return X.T @ errors, errors.sum()
