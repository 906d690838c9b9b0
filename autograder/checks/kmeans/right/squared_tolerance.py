"""Stops when no centre's squared move is above 1e-4."""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        moved = update(X, labels, centres)
        if ((moved - centres) ** 2).sum(axis=1).max() <= 1e-4:
            break
        centres = moved
    return labels, moved, rounds
