"""np.asarray does not copy float centres, so the caller's are overwritten."""
def update(X, labels, centres):
    labels = np.asarray(labels)
    new = np.asarray(centres, dtype=float)
    for j in range(len(new)):
        if np.any(labels == j):
            new[j] = X[labels == j].mean(axis=0)
    return new
