"""Treats seed 0 as no seed."""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed) if seed else np.random.default_rng()
    pos = X[rng.choice(len(X), size=k, replace=False)].astype(float)
    moves = 0
    while moves < 100:
        who = assign(X, pos)
        nxt = update(X, who, pos)
        if np.abs(nxt - pos).max() < 1e-8:
            break
        pos, moves = nxt, moves + 1
    return who, pos, moves
