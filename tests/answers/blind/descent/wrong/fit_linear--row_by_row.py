"""Steps after every row instead of over all rows."""
def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        for x, t in zip(X, y):
            e = 2 * (x @ w + b - t) / len(y)
            w, b = w - rate * e * x, b - rate * e
    return w, b
