"""Rescales the features.

It looks as if `X` is standardised first. Which table should the weights be for?
Worth 55%.
"""


def fit_linear(X, y, rate, steps):
    X = (X - X.mean(axis=0)) / X.std(axis=0)
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        dw, db = mse_gradient(X, y, w, b)
        w, b = w - rate * dw, b - rate * db
    return w, b
