def numerical_gradient(f, point):
    h, stencil = 1e-3, {-2: 1, -1: -8, 1: 8, 2: -1}
    g = [sum(c * f(point + s * h * e) for s, c in stencil.items()) / (12 * h) for e in np.identity(len(point))]
    return np.round(g, 3)
