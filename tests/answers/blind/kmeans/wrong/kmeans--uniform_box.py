"""Starts from random places in the bounding box rather than rows."""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = rng.uniform(X.min(axis=0), X.max(axis=0), size=(k, X.shape[1]))
    for r in range(100):
        labels = assign(X, centres)
        nxt = update(X, labels, centres)
        if np.allclose(nxt, centres):
            break
        centres = nxt
    return labels, centres, r + 1
