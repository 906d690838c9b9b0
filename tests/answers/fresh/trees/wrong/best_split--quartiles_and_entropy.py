"""Tries quartiles and scores them with entropy."""


def best_split(X, y):
    keep = None, None, entropy(y)
    for a in range(X.shape[1]):
        for b in np.percentile(X[:, a], [25, 50, 75]):
            e = entropy(y) - information_gain(y, X[:, a] <= b, entropy)
            if e < keep[2] - 1e-12:
                keep = a, b, e
    return keep
