def grow(X, y, depth):
    classes, counts = np.unique(y, return_counts=True)
    f, t, _ = best_split(X, y) if depth else (None, None, None)
    if f is None:
        return int(classes[counts.argmax()])
    a, b = (grow(X[m], y[m], depth - 1) for m in (X[:, f] <= t, X[:, f] > t))
    if isinstance(a, int) and isinstance(b, int) and a == b:
        return a
    return f, t, a, b
