"""k-means++ start, groups renumbered."""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    c = X[[rng.integers(len(X))]].astype(float)
    while len(c) < k:
        w = ((X[:, None] - c) ** 2).sum(2).min(1)
        c = np.vstack([c, X[rng.choice(len(X), p=w / w.sum())]])
    for r in range(1, 101):
        c, old = np.array(update(X, assign(X, c), c)), c
        if (c == old).all():
            break
    c = c[np.argsort(c[:, 0])]
    return [assign(X, c), c, r]
