"""Distinct starting rows; stops when the labels rest."""


def kmeans(X, k, seed=0, verbose=True):
    U = np.unique(X, axis=0).astype(float)
    c, prev = U[np.random.RandomState(seed).permutation(len(U))[:k]], None
    for r in range(1, 101):
        lab = list(assign(X, c))
        if lab == prev:
            break
        c, prev = update(X, np.array(lab), c), lab
    if verbose:
        print("rounds", r)
    return lab, c, np.int64(r)
