"""Runs ten rounds with no test for rest."""


def kmeans(X, k, seed=0):
    EPOCHS = 10
    r = np.random.RandomState(seed)
    centroids = X[r.choice(X.shape[0], size=k, replace=False)].astype(float)
    for epoch in range(EPOCHS):
        centroids = update(X, assign(X, centroids), centroids)
    return assign(X, centroids), centroids, EPOCHS
