"""Fancy-indexed += adds only one row for each group."""


def update(X, labels, centres):
    s = np.zeros((len(centres), X.shape[1]))
    s[labels] += X
    n = np.bincount(labels, minlength=len(centres))[:, None]
    return np.where(n > 0, s / np.maximum(n, 1), centres)
