"""Takes the score for the probability.

It looks as if the label is taken straight from the score. What turns a score into a probability?
Worth 50%.
"""


def log_loss_gradient(X, y, w, b):
    errors = X @ w + b - y
    return X.T @ errors / len(y), errors.mean()
