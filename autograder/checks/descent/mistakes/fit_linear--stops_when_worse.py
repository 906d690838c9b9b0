"""Stops when the loss grows.

It looks as if the loop ends when a step does not help. How many steps must it always take?
Worth 75%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        dw, db = mse_gradient(X, y, w, b)
        if mse(X, y, w - rate * dw, b - rate * db) > mse(X, y, w, b):
            break
        w, b = w - rate * dw, b - rate * db
    return w, b
