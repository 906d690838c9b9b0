"""Moves b before it measures the slope for w.

It looks as if `dw` is found with the new `b`. At which point should both slopes be measured?
Worth 65%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        b = b - rate * mse_gradient(X, y, w, b)[1]
        w = w - rate * mse_gradient(X, y, w, b)[0]
    return w, b
