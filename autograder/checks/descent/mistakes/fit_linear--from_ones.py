"""Starts the weights at 1.

It looks as if the weights start at 1. Where should they start?
Worth 65%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.ones(X.shape[1]), 0.0
    for _ in range(steps):
        dw, db = mse_gradient(X, y, w, b)
        w, b = w - rate * dw, b - rate * db
    return w, b
