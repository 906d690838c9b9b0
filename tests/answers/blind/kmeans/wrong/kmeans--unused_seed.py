"""Never uses the seed."""


def kmeans(X, k, seed=0):
    centroids = X[np.random.choice(X.shape[0], k, replace=False)]
    for it in range(100):
        labels = assign(X, centroids)
        old, centroids = centroids, update(X, labels, centroids)
        if (old == centroids).all():
            break
    return labels, centroids, it + 1
