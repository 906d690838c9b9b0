"""Ignores gains under 0.01."""
MIN_GAIN = 0.01


def scan_split(X, y, impurity):
    good = []
    for f in range(X.shape[1]):
        for v in np.unique(X[:, f])[:-1]:
            g = information_gain(y, X[:, f] <= v, impurity)
            if g >= MIN_GAIN:
                good.append((g, f, v))
    if good == []:
        return None, None, 0.0
    g, f, v = max(good)
    return f, v, g
