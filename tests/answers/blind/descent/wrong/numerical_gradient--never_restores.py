"""Nudges pile up because the coordinate is not put back."""
def numerical_gradient(f, point):
    p, f0, g = point.astype(float), f(point), []
    for i in range(len(p)):
        p[i] += 1e-6
        g.append((f(p) - f0) / 1e-6)
    return np.array(g)
