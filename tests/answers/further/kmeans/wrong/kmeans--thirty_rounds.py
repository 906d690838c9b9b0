"""Gives up after thirty rounds."""
def kmeans(X, k, seed=0, max_rounds=30):
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, max_rounds + 1):
        labels = assign(X, centres)
        new = np.asarray(update(X, labels, centres))
        if np.array_equal(new, centres):
            break
        centres = new
    return labels, centres, rounds
