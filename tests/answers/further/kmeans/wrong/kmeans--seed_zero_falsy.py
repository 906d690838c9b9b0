"""Seed 0 is treated as no seed."""
def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed or None)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        new = np.asarray(update(X, labels, centres))
        if np.array_equal(new, centres):
            break
        centres = new
    return labels, centres, rounds
