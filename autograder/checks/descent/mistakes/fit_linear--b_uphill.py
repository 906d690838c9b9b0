"""Moves the intercept uphill.

It looks as if `w` moves against its slope, and `b` along its own. Which way should both go?
Worth 60%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        dw, db = mse_gradient(X, y, w, b)
        w, b = w - rate * dw, b + rate * db
    return w, b
