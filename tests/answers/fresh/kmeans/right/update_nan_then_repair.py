"""Lets NaN appear, then repairs it."""


def update(X, labels, centres):
    m = np.array([X[np.array(labels) == j].mean(0) for j in range(len(centres))])
    return np.where(np.isnan(m), centres, m)
