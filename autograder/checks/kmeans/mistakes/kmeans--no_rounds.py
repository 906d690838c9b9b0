"""Never counts the rounds.

It looks as if `rounds` stays at 0. Where should it grow?
"""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for _ in range(100):
        labels = assign(X, centres)
        moved = update(X, labels, centres)
        if np.allclose(moved, centres):
            break
        centres = moved
    return labels, moved, 0
