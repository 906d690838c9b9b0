"""Assigns once, outside the loop."""


def kmeans(X, k, seed=0):
    centres = np.random.default_rng(seed).permutation(X)[:k].astype(float)
    labels = assign(X, centres)
    rounds = 0
    while rounds < 100:
        moved = update(X, labels, centres)
        if np.allclose(moved, centres):
            break
        centres = moved
        rounds += 1
    return labels, centres, rounds
