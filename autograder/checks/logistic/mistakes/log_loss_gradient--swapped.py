"""Returns db before dw.

It looks as if the two parts have changed places. Which comes first?
Worth 70%.
"""


def log_loss_gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    return errors.mean(), X.T @ errors / len(y)
