"""Stops as soon as one number rests.

It looks as if one unchanged number in the centres ends the loop. How many must be unchanged?
Worth 65%.
"""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        moved = update(X, labels, centres)
        if np.isclose(moved, centres).any():
            break
        centres = moved
    return labels, moved, rounds
