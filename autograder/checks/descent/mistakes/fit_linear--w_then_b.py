"""Moves w before it measures the slope for b.

It looks as if `db` is found with the new `w`. At which point should both slopes be measured?
Worth 65%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        w = w - rate * mse_gradient(X, y, w, b)[0]
        b = b - rate * mse_gradient(X, y, w, b)[1]
    return w, b
