"""Ignores the seed.

It looks as if every seed gives the same start. Where does `seed` reach the random numbers?
"""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(0)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        moved = update(X, labels, centres)
        if np.allclose(moved, centres):
            break
        centres = moved
    return labels, moved, rounds
