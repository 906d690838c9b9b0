"""Adds the bias after the sigmoid.

It looks as if b is added to the probability. Where does the bracket close?
Worth 60%.
"""


def log_loss_gradient(X, y, w, b):
    errors = sigmoid(X @ w) + b - y
    return X.T @ errors / len(y), errors.mean()
