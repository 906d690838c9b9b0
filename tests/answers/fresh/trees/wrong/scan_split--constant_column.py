"""Crashes on a constant column."""


def scan_split(X, y, impurity):
    pick = (None, None, 0.0)
    for j, x in enumerate(X.T):
        u = np.unique(x)
        mids = u[:-1] + np.diff(u) / 2
        gains = [information_gain(y, x <= m, impurity) for m in mids]
        i = np.argmax(gains)
        if gains[i] > pick[2] + 1e-12:
            pick = (j, mids[i], gains[i])
    return pick
