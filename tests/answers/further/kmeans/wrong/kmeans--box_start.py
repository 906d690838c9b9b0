"""Starts from uniform points in the bounding box instead of rows."""
def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = rng.uniform(X.min(axis=0), X.max(axis=0), (k, X.shape[1]))
    for rounds in range(1, 101):
        labels = assign(X, centres)
        new = np.asarray(update(X, labels, centres))
        if np.array_equal(new, centres):
            break
        centres = new
    return labels, centres, rounds
