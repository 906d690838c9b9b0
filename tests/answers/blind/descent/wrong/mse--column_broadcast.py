"""Column predictions broadcast against y into a square."""
def mse(X, y, w, b):
    pred = np.dot(X, w.reshape(-1, 1)) + b
    return ((y - pred) ** 2).mean()
