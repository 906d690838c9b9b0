"""Steps after every row.

It looks as if each row gets a step of its own. How many rows go into one gradient?
Worth 45%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for row in list(range(len(y))) * steps:
        dw, db = mse_gradient(X[[row]], y[[row]], w, b)
        w, b = w - rate * dw, b - rate * db
    return w, b
