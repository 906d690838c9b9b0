"""Its own class is named KMeans, and the result is a namedtuple."""
from collections import namedtuple

Result = namedtuple("Result", "labels centres rounds")

class KMeans:
    def __init__(self, n_clusters, random_state):
        self.k, self.rng = n_clusters, np.random.default_rng(random_state)

    def fit(self, X):
        self.cluster_centers_ = self.rng.choice(X, self.k, replace=False).astype(float)
        for self.n_iter_ in range(1, 101):
            old = self.cluster_centers_
            self.labels_ = assign(X, old)
            self.cluster_centers_ = np.asarray(update(X, self.labels_, old))
            if (old == self.cluster_centers_).all():
                break
        return self

def kmeans(X, k, seed=0):
    model = KMeans(n_clusters=k, random_state=seed).fit(X)
    return Result(model.labels_, model.cluster_centers_, model.n_iter_)
