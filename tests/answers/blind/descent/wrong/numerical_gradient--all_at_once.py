"""Nudges all coordinates together."""
def numerical_gradient(f, point):
    return np.full(len(point), (f(point + 1e-6) - f(point)) / 1e-6)
