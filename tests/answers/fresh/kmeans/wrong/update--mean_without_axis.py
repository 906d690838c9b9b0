"""Takes the mean over all coordinates at once."""


def update(X, labels, centres):
    result = np.array(centres, dtype=float)
    for g in np.unique(labels):
        result[int(g)] = np.mean(X[np.array(labels) == g])
    return result
