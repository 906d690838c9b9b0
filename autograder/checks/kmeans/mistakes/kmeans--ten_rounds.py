"""Runs a fixed number of rounds.

It looks as if the loop never asks whether anything moved. When should it stop?
Worth 55%.
"""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for _ in range(10):
        labels = assign(X, centres)
        moved = update(X, labels, centres)
        centres = moved
    return assign(X, moved), moved, 10
