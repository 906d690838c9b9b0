"""Draws random numbers without the seed.

It looks as if the same seed gives another start each time. Where does `seed` reach the random numbers?
"""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng()
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        moved = update(X, labels, centres)
        if np.allclose(moved, centres):
            break
        centres = moved
    return labels, moved, rounds
