"""Keeps the centres' integer dtype, and takes the mean of empty groups."""


def update(X, labels, centres):
    nxt = np.empty_like(centres)
    for i in range(len(centres)):
        nxt[i] = X[np.array(labels) == i].mean(axis=0)
    return nxt
