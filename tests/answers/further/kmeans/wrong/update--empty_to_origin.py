"""An empty group's centre goes to the origin."""
def update(X, labels, centres):
    labels = np.asarray(labels)
    new = np.zeros(np.shape(centres))
    for j in range(len(new)):
        if np.any(labels == j):
            new[j] = X[labels == j].mean(axis=0)
    return new
