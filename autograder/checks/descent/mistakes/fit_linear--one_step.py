"""Takes only one step.

It looks as if only one step counts. Is `return` inside the loop, or does each step start afresh?
Worth 55%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(1):
        dw, db = mse_gradient(X, y, w, b)
        w, b = w - rate * dw, b - rate * db
    return w, b
