"""A k-means++ start from a helper."""
def spread_out(X, k, rng):
    chosen = [rng.integers(len(X))]
    while len(chosen) < k:
        d = np.min([((X - X[i]) ** 2).sum(axis=1) for i in chosen], axis=0)
        chosen.append(rng.choice(len(X), p=d / d.sum()))
    return X[chosen].astype(float)

def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = spread_out(X, k, rng)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        new = np.asarray(update(X, labels, centres))
        if np.array_equal(new, centres):
            break
        centres = new
    return labels, centres, rounds
