"""Starts the intercept at the mean.

It looks as if `b` starts at the mean of `y`. Where should it start?
Worth 65%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), y.mean()
    for _ in range(steps):
        dw, db = mse_gradient(X, y, w, b)
        w, b = w - rate * dw, b - rate * db
    return w, b
