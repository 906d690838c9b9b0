"""Shuffles the caller's X in place to choose the start."""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    rng.shuffle(X)
    centres = X[:k].copy()
    for rounds in range(1, 101):
        labels = assign(X, centres)
        new = update(X, labels, centres)
        if np.allclose(new, centres):
            break
        centres = new
    return labels, centres, rounds
