"""A recursive descent that fit_linear uses, and a backward difference with the shortest safe step."""


def numerical_gradient(f, point):
    return [(f(point) - f(point - nudge)) / 1e-8 for nudge in 1e-8 * np.eye(len(point))]


def descend(gradient, start, rate, steps):
    return [start] + (descend(gradient, start - rate * gradient(start), rate, steps - 1) if steps else [])


def fit_linear(X, y, rate, steps):
    def gradient(point):
        return np.append(*mse_gradient(X, y, point[:-1], point[-1]))

    *w, b = descend(gradient, np.zeros(X.shape[1] + 1), rate, steps)[-1]
    return w, b
