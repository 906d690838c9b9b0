"""Lets an empty group become NaN.

It looks as if a mean is taken of a group without rows. What should happen to that centre?
"""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        moved = np.array([X[labels == group].mean(axis=0) for group in range(k)])
        if np.allclose(moved, centres):
            break
        centres = moved
    return labels, moved, rounds
