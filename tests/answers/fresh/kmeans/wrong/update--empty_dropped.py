"""Drops centres with no points."""


def update(X, labels, centres):
    labels = np.array(labels)
    return np.vstack([X[labels == u].mean(0) for u in sorted(set(labels))])
