"""Draws the starting rows with replacement."""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[rng.integers(0, len(X), size=k)]
    rounds = 0
    while rounds < 100:
        labels = assign(X, centres)
        new_centres = update(X, labels, centres)
        rounds += 1
        if np.allclose(new_centres, centres):
            break
        centres = new_centres
    return labels, centres, rounds
