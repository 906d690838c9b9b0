"""Stops early.

It looks as if the loop ends once a step changes little. How many steps must it always take?
Worth 75%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        dw, db = mse_gradient(X, y, w, b)
        if np.linalg.norm(dw) < 1e-6 and abs(db) < 1e-6:
            break
        w, b = w - rate * dw, b - rate * db
    return w, b
