"""The step is a share of the coordinate, so zero gives NaN."""
def numerical_gradient(f, point):
    g = np.empty(len(point))
    for i, v in enumerate(point):
        q = np.array(point, dtype=float)
        q[i] = v * (1 + 1e-6)
        g[i] = (f(q) - f(point)) / (q[i] - v)
    return g
