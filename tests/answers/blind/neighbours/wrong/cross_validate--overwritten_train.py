"""Scales the held rows by training rows that are already standardised."""
def cross_validate(X, y, k, parts):
    acc = []
    for p in parts:
        train = np.delete(X, p, 0)
        train = standardise(train, train)
        test = standardise(X[p], train)
        acc.append((knn(train, np.delete(y, p), test, k) == y[p]).mean())
    return sum(acc) / len(acc)
