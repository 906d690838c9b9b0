"""Stops while the centres still move a little.

It looks as if small moves count as no move. What if all the values in X are small?
"""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        moved = update(X, labels, centres)
        if abs(moved - centres).max() < 0.1:
            break
        centres = moved
    return labels, moved, rounds
