"""Stops when the group sizes stay the same."""


def kmeans(X, k, seed=0):
    m = np.random.default_rng(seed).choice(X, k, replace=False).astype(float)
    old_sizes = None
    for r in range(100):
        cl = assign(X, m)
        m = update(X, cl, m)
        sizes = [list(cl).count(j) for j in range(k)]
        if sizes == old_sizes:
            break
        old_sizes = sizes
    return cl, m, r + 1
