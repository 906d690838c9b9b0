"""Pure Python, with lists and tuples as results, and a one-sided difference with the longest safe step."""


def errors_of(X, y, w, b):
    return [sum(x * weight for x, weight in zip(row, w)) + b - target for row, target in zip(X.tolist(), y.tolist())]


def mse(X, y, w, b):
    return sum(error * error for error in errors_of(X, y, w, b)) / len(y)


def mse_gradient(X, y, w, b):
    errors = errors_of(X, y, w, b)
    dw = [2 * sum(x * error for x, error in zip(column, errors)) / len(y) for column in X.T.tolist()]
    return [dw, 2 * sum(errors) / len(y)]


def numerical_gradient(f, point, h=1e-4):
    slopes = []
    for place in range(len(point)):
        moved = [float(x) for x in point]
        moved[place] += h
        slopes.append((f(np.array(moved)) - f(point)) / h)
    return tuple(slopes)


def descend(gradient, start, rate, steps):
    path = [tuple(start.tolist())]
    while len(path) <= steps:
        path.append(tuple(x - rate * slope for x, slope in zip(path[-1], gradient(np.array(path[-1])))))
    return path


def fit_linear(X, y, rate, steps):
    w, b = [0] * len(X[0]), 0
    for _ in range(steps):
        dw, db = mse_gradient(X, y, w, b)
        w, b = [weight - rate * slope for weight, slope in zip(w, dw)], b - rate * db
    return [w, b]
