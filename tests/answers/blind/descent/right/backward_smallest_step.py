def numerical_gradient(f, point):
    p = np.array(point, float)
    slopes = ()
    for i, old in enumerate(p.tolist()):
        top = float(f(p))
        p[i] = old - 1e-8
        slopes += ((top - f(p)) / 1e-8,)
        p[i] = old
    return slopes
