"""Copies the centres with their dtype, truncating means when they are integer."""
def update(X, labels, centres):
    labels = np.asarray(labels)
    new = np.array(centres)
    for j in range(len(new)):
        if np.any(labels == j):
            new[j] = X[labels == j].mean(axis=0)
    return new
