"""Sums signed movements, so a negative move counts as rest."""


def kmeans(X, k, seed=0):
    g = np.random.default_rng(seed)
    C = g.choice(X, k, replace=False).astype(float)
    for step in range(1, 101):
        L = assign(X, C)
        C2 = update(X, L, C)
        shift = np.sum(C2 - C)
        C = C2
        if shift < 1e-6:
            break
    return L, C, step
