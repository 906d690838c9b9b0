"""Has no limit on the rounds.

It looks as if the loop goes on past round 100. What else must end it, besides the centres coming to rest?
"""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, 100_000):
        labels = assign(X, centres)
        moved = update(X, labels, centres)
        if np.allclose(moved, centres):
            break
        centres = moved
    return labels, moved, rounds
