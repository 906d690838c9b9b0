"""Lets scikit-learn do the work."""


def kmeans(X, k, seed=0):
    from sklearn.cluster import KMeans
    model = KMeans(n_clusters=k, init="random", n_init=1, max_iter=100, random_state=seed).fit(X)
    return model.labels_, model.cluster_centers_, model.n_iter_
