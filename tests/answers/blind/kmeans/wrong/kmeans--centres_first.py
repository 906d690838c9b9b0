"""Returns the centres before the labels."""


def kmeans(X, k, seed=0):
    idx = np.random.default_rng(seed).choice(len(X), k, replace=False)
    centres, done, rounds = X[idx], False, 0
    while not done and rounds < 100:
        labels = assign(X, centres)
        updated = update(X, labels, centres)
        done = np.allclose(updated, centres)
        centres = updated
        rounds += 1
    return centres, labels, rounds
