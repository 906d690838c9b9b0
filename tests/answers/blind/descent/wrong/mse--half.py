"""Keeps the textbook factor of a half."""
def mse(X, y, w, b):
    m = len(y)
    return 1 / (2 * m) * np.sum(np.square(X.dot(w) + b - y))
