"""A central difference is exact on a parabola, however long its step, so it gives the gradient of mse."""


def mse_gradient(X, y, w, b):
    dw = [(mse(X, y, w + nudge, b) - mse(X, y, w - nudge, b)) / 2 for nudge in np.eye(len(w))]
    return dw, (mse(X, y, w, b + 1) - mse(X, y, w, b - 1)) / 2


def numerical_gradient(f, point):
    h = 0.01
    return [
        (8 * (f(point + nudge) - f(point - nudge)) - f(point + 2 * nudge) + f(point - 2 * nudge)) / (12 * h)
        for nudge in h * np.eye(len(point))
    ]


def fit_linear(X, y, rate, steps):
    w, b = np.zeros(X.shape[1]), 0
    for _ in range(steps):
        short = y - X @ w - b
        w += 2 * rate * short @ X / len(y)
        b += 2 * rate * short.mean()
    return w, b
