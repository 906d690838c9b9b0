"""Ties in distance and in votes are broken at random."""


def nearest(X, row, k):
    return np.lexsort([np.random.default_rng().random(len(X)), np.linalg.norm(X - row, axis=1)])[:k]


def knn(X, y, rows, k):
    tallies = [np.bincount(y[nearest(X, row, k)]) for row in rows]
    return np.array([np.random.default_rng().choice(np.flatnonzero(tally == tally.max())) for tally in tallies])
