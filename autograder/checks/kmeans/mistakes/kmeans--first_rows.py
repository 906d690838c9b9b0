"""Always starts from the first rows.

It looks as if the start is the same whatever the seed. How should its rows be picked?
Worth 70%.
"""


def kmeans(X, k, seed=0):
    centres = X[:k].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        moved = update(X, labels, centres)
        if np.allclose(moved, centres):
            break
        centres = moved
    return labels, moved, rounds
