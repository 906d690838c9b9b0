"""Never carries the new centres into the next round.

It looks as if every round starts from the first centres. What should the next round start from?
Worth 55%.
"""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        moved = update(X, labels, centres)
        if np.allclose(moved, centres):
            break
    return labels, moved, rounds
