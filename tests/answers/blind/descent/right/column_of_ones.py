def _design(X):
    return np.c_[np.ones(len(X)), X]
def mse(X, y, w, b):
    return np.linalg.norm(y - _design(X) @ np.r_[b, w]) ** 2 / y.size
def mse_gradient(X, y, w, b, l2=0):
    A = _design(X)
    g = 2 / len(A) * (A.T @ A @ np.r_[b, w] - A.T @ y)
    return g[1:] + 2 * l2 * np.asarray(w), g[0]
