"""Returns the position of the commonest class among those present."""


def grow(X, y, depth):
    classes, counts = np.unique(y, return_counts=True)
    split = best_split(X, y)
    if depth == 0 or split[0] is None:
        return int(np.argmax(counts))
    mask = X[:, split[0]] <= split[1]
    return (split[0], split[1], grow(X[mask], y[mask], depth - 1), grow(X[~mask], y[~mask], depth - 1))
