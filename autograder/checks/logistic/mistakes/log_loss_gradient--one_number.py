"""Gives one slope for all the weights.

It looks as if a mean runs over the features too. How many entries should dw have?
Worth 50%.
"""


def log_loss_gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    return np.mean(X.T * errors), errors.mean()
