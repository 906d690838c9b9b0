"""Misses each feature's last gap."""


def scan_split(X, y, impurity):
    best = {"f": None, "t": None, "gain": 0.0}
    for f in range(X.shape[1]):
        s = np.unique(X[:, f])
        for i in range(1, len(s) - 1):
            t = 0.5 * (s[i - 1] + s[i])
            gain = information_gain(y, X[:, f] <= t, impurity)
            if gain > best["gain"]:
                best = {"f": f, "t": t, "gain": gain}
    return best["f"], best["t"], best["gain"]
