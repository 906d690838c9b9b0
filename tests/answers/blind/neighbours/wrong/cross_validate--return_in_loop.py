"""Returns inside the loop, after the first part."""
def cross_validate(X, y, k, parts):
    acc = []
    for p in parts:
        m = ~np.isin(np.arange(len(y)), p)
        Z = np.array(standardise(X, X[m]))
        acc.append(np.mean(knn(Z[m], y[m], Z[p], k) == y[p]))
        return np.mean(acc)
