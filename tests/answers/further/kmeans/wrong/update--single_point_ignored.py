"""A group of one point is treated as empty."""
def update(X, labels, centres):
    labels = np.asarray(labels)
    new = np.array(centres, dtype=float)
    for j in range(len(new)):
        if np.sum(labels == j) > 1:
            new[j] = X[labels == j].mean(axis=0)
    return new
