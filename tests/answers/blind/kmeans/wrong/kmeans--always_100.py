"""Has no test for rest and always runs 100 rounds."""


def kmeans(X, k, seed=0):
    max_iters = 100
    centres = np.random.default_rng(seed).choice(X, size=k, replace=False)
    for _ in range(max_iters):
        labels = assign(X, centres)
        centres = update(X, labels, centres)
    return labels, centres, max_iters
