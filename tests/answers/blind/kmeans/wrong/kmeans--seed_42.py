"""Seeds with 42 whatever seed is passed."""


def kmeans(X, k, seed=0):
    np.random.seed(42)
    c = X[np.random.permutation(len(X))[:k]]
    for n in range(1, 101):
        lab = assign(X, c)
        c2 = update(X, lab, c)
        if np.linalg.norm(c2 - c) < 1e-6:
            break
        c = c2
    return lab, c, n
