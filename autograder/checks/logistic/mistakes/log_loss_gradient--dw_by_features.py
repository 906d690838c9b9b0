"""Divides dw by the number of features.

It looks as if dw is a mean over the wrong count. How many errors are there?
Worth 60%.
"""


def log_loss_gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    return X.T @ errors / len(w), errors.mean()
