"""Sorts the column but not the labels."""


def scan_split(X, y, impurity):
    bf, bt, bg = None, None, 0.0
    for c in range(X.shape[1]):
        col = np.sort(X[:, c])
        for t in np.unique(col)[:-1]:
            g = information_gain(y, col <= t, impurity)
            if g > bg + 1e-12:
                bf, bt, bg = c, t, g
    return bf, bt, bg
