import math
def _miss(row, target, w, b):
    return math.fsum(float(a) * float(c) for a, c in zip(row, w)) + b - float(target)
def mse(X, y, w, b):
    return math.fsum(_miss(r, t, w, b) ** 2 for r, t in zip(X, y)) / len(y)
def mse_gradient(X, y, w, b):
    e = [_miss(r, t, w, b) for r, t in zip(X, y)]
    return [[2 * sum(a * c for a, c in zip(e, col)) / len(e) for col in zip(*X)], 2 * sum(e) / len(e)]
