"""Centres keep X's dtype, so integer data truncates the means."""


def kmeans(X, k, seed=0):
    cent = X[np.random.default_rng(seed).choice(len(X), k, replace=False)]
    for count in range(1, 101):
        saved = cent.copy()
        near = np.linalg.norm(X[:, None] - cent, axis=2).argmin(1)
        for j in set(near):
            cent[j] = X[near == j].mean(0)
        if np.allclose(saved, cent):
            break
    return near, cent, count
