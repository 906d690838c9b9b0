"""Keeps the first gradient.

It looks as if every step is the same. At which point should the gradient be taken?
Worth 50%.
"""


def fit_linear(X, y, rate, steps):
    dw, db = mse_gradient(X, y, np.zeros(X.shape[1]), 0.0)
    return -steps * rate * dw, -steps * rate * db
