"""Other stopping rules, thresholds and kinds of sequence than the reference's."""


def assign(X, centres):
    offsets = X[:, None] - centres
    return (offsets**2).sum(axis=2).argmin(axis=1)


def update(X, labels, centres):
    moved = centres.astype(float)
    for group in range(len(centres)):
        members = X[labels == group]
        if len(members):
            moved[group] = members.mean(axis=0)
    return moved


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        moved = update(X, labels, centres)
        if np.allclose(moved, centres):
            break
        centres = moved
    return labels, moved, rounds
