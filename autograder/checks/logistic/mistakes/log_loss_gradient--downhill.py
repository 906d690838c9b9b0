"""Takes the error the wrong way round.

It looks as if both slopes have the wrong sign. Is the error p - y or y - p?
Worth 65%.
"""


def log_loss_gradient(X, y, w, b):
    errors = y - sigmoid(X @ w + b)
    return X.T @ errors / len(y), errors.mean()
