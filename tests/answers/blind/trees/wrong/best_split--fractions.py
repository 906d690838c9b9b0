"""Passes fractions to np.percentile."""


def best_split(X, y):
    best_f, best_t, best_s = None, None, gini(y)
    for f, col in enumerate(X.T):
        for q in (0.2, 0.4, 0.6, 0.8):
            t = np.percentile(col, q)
            l, r = y[col <= t], y[col > t]
            if len(l) and len(r):
                s = (len(l) * gini(l) + len(r) * gini(r)) / len(y)
                if s < best_s:
                    best_f, best_t, best_s = f, t, s
    return best_f, best_t, best_s
