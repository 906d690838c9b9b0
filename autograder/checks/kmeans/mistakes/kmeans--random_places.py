"""Starts from places that are not rows.

It looks as if the first centres are random places. Where should they be taken from?
Worth 65%.
"""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = rng.uniform(X.min(axis=0), X.max(axis=0), (k, X.shape[1]))
    for rounds in range(1, 101):
        labels = assign(X, centres)
        moved = update(X, labels, centres)
        if np.allclose(moved, centres):
            break
        centres = moved
    return labels, moved, rounds
