def fit_stump(X, y):
    best, low = (X.shape[1] - 1, -np.inf, 0.0, y.mean()), np.inf
    for j, col in enumerate(X.T):
        for v in np.unique(col)[1:]:
            a, b = y[col < v], y[col >= v]
            sse = np.square(a - a.mean()).sum() + np.square(b - b.mean()).sum()
            if sse <= low:
                best, low = (j, np.nextafter(float(v), -np.inf), a.mean(), b.mean()), sse
    return best
