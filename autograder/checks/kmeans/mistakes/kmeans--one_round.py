"""Stops after one round.

It looks as if the loop never comes round again. When you compare, are the old and the new centres still two different
arrays?
Worth 50%.
"""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        moved = update(X, labels, centres)
        centres = moved
        if np.allclose(moved, centres):
            break
    return labels, moved, rounds
