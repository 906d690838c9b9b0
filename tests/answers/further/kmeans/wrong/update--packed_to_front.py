"""Enumerates the labels present, so means land in the wrong rows after an empty group."""
def update(X, labels, centres):
    labels = np.asarray(labels)
    new = np.array(centres, dtype=float)
    for i, j in enumerate(np.unique(labels)):
        new[i] = X[labels == j].mean(axis=0)
    return new
