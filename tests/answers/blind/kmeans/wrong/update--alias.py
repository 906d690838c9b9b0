"""Writes into the caller's float centres."""


def update(X, labels, centres):
    new = np.asarray(centres, dtype=float)
    for c in set(labels):
        new[c] = np.average(X[labels == c], axis=0)
    return new
