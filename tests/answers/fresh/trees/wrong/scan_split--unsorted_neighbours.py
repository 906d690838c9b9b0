"""Takes midpoints of neighbouring rows without sorting."""


def scan_split(X, y, impurity):
    out = None, None, 0.0
    for f in range(X.shape[1]):
        for i in range(1, len(X)):
            mid = (X[i - 1, f] + X[i, f]) / 2
            ig = information_gain(y, X[:, f] <= mid, impurity)
            if ig > out[2] + 1e-12:
                out = f, mid, ig
    return out
