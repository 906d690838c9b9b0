"""Picks new starting rows inside the loop."""


def kmeans(X, k, seed=0):
    gen = np.random.default_rng(seed)
    for rnd in range(1, 101):
        c = X[gen.choice(len(X), k, replace=False)].astype(float)
        l = assign(X, c)
        c_new = update(X, l, c)
        if np.allclose(c, c_new):
            break
    return l, c_new, rnd
