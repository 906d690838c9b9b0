"""Leaves the bias out of the score.

It looks as if b makes no difference. What is a row's score made of?
Worth 60%.
"""


def log_loss_gradient(X, y, w, b):
    errors = sigmoid(X @ w) - y
    return X.T @ errors / len(y), errors.mean()
