"""Returns no round count, and draws the start with replacement."""


def kmeans(X, k, seed=0):
    np.random.seed(seed)
    c = np.array([X[np.random.randint(len(X))] for _ in range(k)], float)
    for _ in range(100):
        lbl = assign(X, c)
        c1 = update(X, lbl, c)
        if np.allclose(c1, c):
            break
        c = c1
    return lbl, c
