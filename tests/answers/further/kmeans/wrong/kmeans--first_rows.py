"""Starts from the first k rows, so the seed has no effect."""
def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[np.arange(k)].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        new = np.asarray(update(X, labels, centres))
        if np.array_equal(new, centres):
            break
        centres = new
    return labels, centres, rounds
