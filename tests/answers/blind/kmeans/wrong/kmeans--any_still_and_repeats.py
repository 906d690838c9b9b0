"""Stops when any coordinate is still, and draws the start with replacement."""


def kmeans(X, k, seed=0):
    np.random.seed(seed)
    centres = np.array([X[np.random.choice(len(X))] for _ in range(k)])
    n = 0
    while n < 100:
        n += 1
        labels = assign(X, centres)
        before = centres
        centres = update(X, labels, centres)
        if np.any(before == centres):
            break
    return labels, centres, n
