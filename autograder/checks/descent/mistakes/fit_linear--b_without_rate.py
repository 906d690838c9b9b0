"""Moves the intercept without the rate.

It looks as if `b` moves by its whole slope. What sets the length of its step?
Worth 60%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        dw, db = mse_gradient(X, y, w, b)
        w, b = w - rate * dw, b - db
    return w, b
