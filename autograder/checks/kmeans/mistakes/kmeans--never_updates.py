"""Returns the starting centres.

It looks as if the centres never leave their rows. Where do the new centres go?
Worth 40%.
"""


def kmeans(X, k, seed=0):
    centres = X[np.random.default_rng(seed).choice(len(X), k, replace=False)].astype(float)
    labels = assign(X, centres)
    update(X, labels, centres)
    return labels, centres, 1
