"""Does not handle best_split finding nothing, even on a pure node."""


def grow(X, y, depth):
    if depth == 0:
        return int(np.bincount(y).argmax())
    feature, threshold, score = best_split(X, y)
    mask = X[:, feature] <= threshold
    branches = [grow(X[k], y[k], depth - 1) for k in (mask, ~mask)]
    return (feature, threshold, *branches)
