"""Does one round only, with no loop."""


def kmeans(X, k, seed=0):
    start = np.random.default_rng(seed).permutation(X)[:k].astype(float)
    groups = assign(X, start)
    return groups, update(X, groups, start), 1
