"""Handles one feature only."""
def mse(X, y, w, b):
    return sum((w[0] * X[i][0] + b - y[i]) ** 2 for i in range(len(y))) / len(y)
