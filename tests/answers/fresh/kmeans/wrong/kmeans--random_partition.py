"""Starts from random labels rather than rows of X."""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    lab = rng.integers(k, size=len(X))
    cen = np.zeros((k, X.shape[1]))
    for r in range(1, 101):
        cen = update(X, lab, cen)
        lab2 = assign(X, cen)
        if np.array_equal(lab, lab2):
            break
        lab = lab2
    return lab, cen, r
