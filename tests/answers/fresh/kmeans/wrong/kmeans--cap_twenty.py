"""Gives up after 20 rounds rather than 100."""


def kmeans(X, k, seed=0, max_iter=20):
    ids = np.arange(len(X))
    np.random.default_rng(seed).shuffle(ids)
    history = [X[ids[:k]].astype(float)]
    while len(history) <= max_iter:
        y = assign(X, history[-1])
        history.append(update(X, y, history[-1]))
        if np.allclose(history[-1], history[-2]):
            break
    return y, history[-1], len(history) - 1
