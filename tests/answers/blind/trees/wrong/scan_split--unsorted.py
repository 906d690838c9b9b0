"""Takes midpoints of neighbouring rows without sorting."""


def scan_split(X, y, impurity):
    best = None, None, 0.0
    for f in range(X.shape[1]):
        v = X[:, f]
        for i in range(len(v) - 1):
            t = (v[i] + v[i + 1]) / 2
            g = information_gain(y, v <= t, impurity)
            if g > best[2]:
                best = f, t, g
    return best
