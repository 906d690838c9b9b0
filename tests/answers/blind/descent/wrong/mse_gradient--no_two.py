"""Forgets the factor of two."""
def mse_gradient(X, y, w, b):
    r = np.dot(X, w) + b - y
    return (X * r[:, None]).mean(axis=0), r.mean()
