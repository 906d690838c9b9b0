"""Tests the members' indices with any, so a group of only row 0 seems empty."""
def update(X, labels, centres):
    labels = np.asarray(labels)
    new = np.array(centres, dtype=float)
    for j in range(len(new)):
        if np.flatnonzero(labels == j).any():
            new[j] = X[labels == j].mean(axis=0)
    return new
