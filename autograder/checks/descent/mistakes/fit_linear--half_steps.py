"""Takes steps of half the length.

It looks as if the gradient lacks its factor 2. What is the slope of a square?
Worth 65%.
"""


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        dw, db = mse_gradient(X, y, w, b)
        w, b = w - rate * dw / 2, b - rate * db / 2
    return w, b
