"""Adds a penalty on the weights.

It looks as if a share of w is added to dw. Does the lesson's loss have such a term?
Worth 60%.
"""


def log_loss_gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    return (X.T @ errors + w) / len(y), errors.mean()
