"""Starts from the first k rows, with no randomness."""


def kmeans(X, k, seed=0):
    mu = np.array(X[:k], dtype=float)
    t = 0
    while t < 100:
        z = assign(X, mu)
        before, mu = mu, update(X, z, mu)
        t += 1
        if np.allclose(before, mu):
            break
    return z, mu, t
