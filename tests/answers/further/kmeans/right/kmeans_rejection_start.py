"""Draws single indices and rejects repeats until it has k; labels are floats."""
def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    picked = []
    while len(picked) < k:
        i = int(rng.integers(len(X)))
        if i not in picked:
            picked.append(i)
    centres = X[picked].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        new = np.asarray(update(X, labels, centres))
        if np.array_equal(new, centres):
            break
        centres = new
    return np.array(labels, dtype=float), centres, rounds
