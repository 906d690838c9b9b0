"""Standardises once by all rows."""
def cross_validate(X, y, k, parts):
    Z = np.array(standardise(X, X))
    total = 0
    for p in parts:
        total += np.mean(knn(np.delete(Z, p, 0), np.delete(y, p), Z[p], k) == y[p])
    return total / len(parts)
