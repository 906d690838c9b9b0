"""Overwrites the centres passed in, which also truncates integer centres."""


def update(X, labels, centres):
    for k in range(len(centres)):
        idx = np.where(np.asarray(labels) == k)[0]
        if idx.size:
            centres[k] = np.average(X[idx], axis=0)
    return centres
