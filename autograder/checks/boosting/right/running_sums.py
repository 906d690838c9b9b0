"""One sorted pass for each feature, thresholds just below the higher value, and every row right when nothing gains."""


def fit_stump(X, y):
    n, total = len(y), y.sum()
    best, highest = (np.int64(0), -np.inf, 0.0, total / n), total**2 / n + 1e-9
    for feature, column in enumerate(X.T):
        order = np.argsort(column)
        values, sums = column[order], np.cumsum(y[order])
        for size in np.flatnonzero(np.diff(values)) + 1:
            low, high = sums[size - 1], total - sums[size - 1]
            score = low**2 / size + high**2 / (n - size)
            if score > highest:
                best, highest = (feature, np.nextafter(values[size], -np.inf), low / size, high / (n - size)), score
    return best
