"""A global log that is cleared at the start of each call gives the round count."""
LOG = []

def kmeans(X, k, seed=0):
    LOG.clear()
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for _ in range(100):
        LOG.append(centres)
        labels = assign(X, centres)
        new = np.asarray(update(X, labels, centres))
        if np.array_equal(new, centres):
            break
        centres = new
    return labels, centres, len(LOG)
