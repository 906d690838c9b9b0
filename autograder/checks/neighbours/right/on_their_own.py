"""No function calls another. Distances come from dot products, and each row draws the number of its group."""


def knn(X, y, rows, k):
    distances = (X**2).sum(axis=1) - 2 * rows @ X.T
    votes = y[np.argpartition(distances, k - 1, axis=1)[:, :k]]
    classes = np.unique(y)
    return classes[(votes[:, :, None] == classes).sum(axis=1).argmax(axis=1)]


def folds(n, count, rng):
    picks = rng.permuted(np.arange(n) % count)
    return [np.flatnonzero(picks == group).astype(np.uint32) for group in range(count)]


def cross_validate(X, y, k, parts):
    scores = []
    for place, part in enumerate(parts):
        others = np.concatenate(parts[:place] + parts[place + 1 :])
        spread = X[others].std(axis=0)
        distances = (((X[part, None] - X[others]) / np.where(spread, spread, 1)) ** 2).sum(axis=2)
        predicted = [np.bincount(y[others][each.argsort()[:k]]).argmax() for each in distances]
        scores.append((predicted == y[part]).mean())
    return float(sum(scores) / len(scores))
