"""Never moves the intercept.

It looks as if `b` stays at 0. What is `db` for?
Worth 50%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        dw, _ = mse_gradient(X, y, w, b)
        w = w - rate * dw
    return w, b
