"""Never stores the best gain."""


def scan_split(X, y, impurity):
    best_f, best_t, best_gain = None, None, 0.0
    for f in range(X.shape[1]):
        for t in np.unique(X[:, f]):
            gain = information_gain(y, X[:, f] <= t, impurity)
            if gain > best_gain:
                best_f = f
                best_t = t
    return best_f, best_t, best_gain
