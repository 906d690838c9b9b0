"""Never increments the round counter."""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    means = rng.permutation(X)[:k].astype(float)
    rounds = 0
    done = False
    while not done and rounds < 100:
        member = assign(X, means)
        fresh = update(X, member, means)
        done = np.allclose(fresh, means)
        means = fresh
        rounds + 1
    return member, means, rounds
