"""best_split scans every gap with the last best winning, and grow logs its questions."""
def best_split(X, y):
    parent = gini(y)
    best = (None, None, parent)
    for f in range(X.shape[1]):
        values = sorted(set(X[:, f]))
        for low, high in zip(values, values[1:]):
            m = X[:, f] <= low
            score = m.mean() * gini(y[m]) + (1 - m.mean()) * gini(y[~m])
            if score < parent - 1e-12 and score <= best[2]:
                best = (f, (low + high) / 2, score)
    return best

import logging

log = logging.getLogger("tree")

def grow(X, y, depth):
    f, t, _ = best_split(X, y)
    if depth == 0 or f is None:
        return max(set(y.tolist()), key=y.tolist().count)
    log.debug("feature %s <= %s", f, t)
    m = X[:, f] <= t
    right = grow(X[~m], y[~m], depth - 1)
    return f, t, grow(X[m], y[m], depth - 1), right
