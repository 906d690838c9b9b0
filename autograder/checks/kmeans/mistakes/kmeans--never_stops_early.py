"""Always runs 100 rounds.

It looks as if the loop goes on after nothing moves. How can it tell that it is done?
Worth 60%.
"""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        moved = update(X, labels, centres)
        centres = moved
    return labels, moved, rounds
