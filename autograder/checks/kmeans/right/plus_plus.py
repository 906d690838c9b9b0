"""A k-means++ start."""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[[rng.integers(len(X))]].astype(float)
    while len(centres) < k:
        far = ((X[:, None] - centres) ** 2).sum(axis=2).min(axis=1)
        centres = np.vstack([centres, X[rng.choice(len(X), p=far / far.sum())]])
    for rounds in range(1, 101):
        labels = assign(X, centres)
        moved = update(X, labels, centres)
        if np.allclose(moved, centres):
            break
        centres = moved
    return labels, moved, rounds
