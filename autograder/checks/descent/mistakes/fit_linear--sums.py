"""Sums the gradient over the rows.

It looks as if the steps grow with the number of rows. Is the loss a sum or a mean?
Worth 60%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        dw, db = mse_gradient(X, y, w, b)
        w, b = w - rate * dw * len(y), b - rate * db * len(y)
    return w, b
