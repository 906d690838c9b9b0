"""Takes the predicted class for the probability.

It looks as if each error is 0, 1 or -1. Does the error use the class or the probability?
Worth 45%.
"""


def log_loss_gradient(X, y, w, b):
    errors = (sigmoid(X @ w + b) >= 0.5) - y
    return X.T @ errors / len(y), errors.mean()
