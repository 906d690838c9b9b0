"""Returns the variance of y."""
def mse(X, y, w, b):
    return np.var(y)
