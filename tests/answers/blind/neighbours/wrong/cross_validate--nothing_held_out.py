"""Trains on all rows, the held part included."""
def cross_validate(X, y, k, parts):
    Z = np.array(standardise(X, X))
    return np.mean([np.mean(knn(Z, y, Z[p], k) == y[p]) for p in parts])
