"""Takes one step too many.

It looks as if there is an extra step. How often does your loop run?
Worth 65%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps + 1):
        dw, db = mse_gradient(X, y, w, b)
        w, b = w - rate * dw, b - rate * db
    return w, b
