"""Stops at the first empty group, leaving later centres unmoved."""
def update(X, labels, centres):
    labels = np.asarray(labels)
    new = np.array(centres, dtype=float)
    for j in range(len(new)):
        if not np.any(labels == j):
            break
        new[j] = X[labels == j].mean(axis=0)
    return new
