"""Clusters standardised data and returns centres in those units."""


def kmeans(X, k, seed=0):
    Z = (X - X.mean(0)) / (X.std(0) + 1e-12)  # always scale first
    c = Z[np.random.default_rng(seed).choice(len(Z), k, replace=False)]
    for n in range(100):
        a = assign(Z, c)
        c, prev = update(Z, a, c), c
        if np.allclose(c, prev):
            break
    return a, c, n + 1
