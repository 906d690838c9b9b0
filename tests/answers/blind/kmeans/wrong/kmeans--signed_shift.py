"""Tests the shift without an absolute value."""


def kmeans(X, k, seed=0):
    gen = np.random.default_rng(seed)
    mu = gen.permutation(X)[:k]
    for step in range(1, 101):
        z = assign(X, mu)
        new_mu = update(X, z, mu)
        shift = np.sum(new_mu - mu)
        mu = new_mu
        if shift < 1e-4:
            break
    return z, mu, step
