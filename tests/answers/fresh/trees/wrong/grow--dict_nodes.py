"""Builds dictionaries rather than tuples."""


def grow(X, y, depth):
    split = best_split(X, y)
    if depth == 0 or split[0] is None:
        return int(np.bincount(y).argmax())
    l = X[:, split[0]] <= split[1]
    return {"feature": split[0], "threshold": split[1],
            "left": grow(X[l], y[l], depth - 1), "right": grow(X[~l], y[~l], depth - 1)}
