"""Tries only the median of each feature."""


def best_split(X, y):
    f_, t_, s_ = None, None, gini(y)
    for f, t in enumerate(np.median(X, axis=0)):
        m = X[:, f] <= t
        if m.all():
            continue
        s = m.mean() * gini(y[m]) + (1 - m.mean()) * gini(y[~m])
        if s < s_:
            f_, t_, s_ = f, t, s
    return f_, t_, s_
