"""Moves an empty group's centre to the row farthest from every other centre."""
def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        new = np.asarray(update(X, labels, centres))
        for j in range(k):
            if not np.any(np.asarray(labels) == j):
                others = np.delete(new, j, axis=0)
                new[j] = X[((X[:, None] - others) ** 2).sum(axis=2).min(axis=1).argmax()]
        if np.array_equal(new, centres):
            break
        centres = new
    return labels, centres, rounds
