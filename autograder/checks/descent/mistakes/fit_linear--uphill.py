"""Walks uphill.

It looks as if the steps are added. Which way does the gradient point?
Worth 60%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        dw, db = mse_gradient(X, y, w, b)
        w, b = w + rate * dw, b + rate * db
    return w, b
