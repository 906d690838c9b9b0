"""Loops over the number of features instead of centres, and leaves empty groups at zero."""


def update(X, labels, centres):
    new = np.zeros(centres.shape)
    for j in range(centres.shape[1]):
        if np.any(labels == j):
            new[j, :] = X[labels == j, :].mean(axis=0)
    return new
