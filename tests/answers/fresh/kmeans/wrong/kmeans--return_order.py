"""Returns centres before labels."""


def kmeans(X, k, seed=0):
    order = np.random.default_rng(seed).permutation(len(X))
    now, last, n = X[order[:k]].astype(float), None, 0
    while n < 100 and (last is None or not np.allclose(now, last)):
        last = now
        tags = assign(X, now)
        now = update(X, tags, now)
        n += 1
    return now, tags, n
