"""Returns b before w.

It looks as if the two parts have changed places. Which comes first?
Worth 65%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        dw, db = mse_gradient(X, y, w, b)
        w, b = w - rate * dw, b - rate * db
    return b, w
