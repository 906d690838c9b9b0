"""Averages the distinct rows, so repeats count once."""
def update(X, labels, centres):
    labels = np.asarray(labels)
    new = np.array(centres, dtype=float)
    for j in range(len(new)):
        if np.any(labels == j):
            new[j] = np.unique(X[labels == j], axis=0).mean(axis=0)
    return new
