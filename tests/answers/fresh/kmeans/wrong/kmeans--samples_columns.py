"""Draws starting indices from the number of columns, with replacement."""


def kmeans(X, k, seed=0):
    d, n = X.shape
    ctr = X[np.random.default_rng(seed).choice(n, k)].astype(float)
    for loops in range(1, 101):
        idx = assign(X, ctr)
        ctr_old, ctr = ctr, update(X, idx, ctr)
        if np.linalg.norm(ctr - ctr_old) == 0:
            break
    return idx, ctr, loops
