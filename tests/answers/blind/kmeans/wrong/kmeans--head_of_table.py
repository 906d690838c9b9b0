"""Starts from the first k rows, with no randomness."""


def kmeans(X, k, seed=0):
    centres = X[:k].astype(float)
    previous = None
    count = 0
    while count < 100 and not np.array_equal(previous, centres):
        previous = centres
        labels = assign(X, centres)
        centres = update(X, labels, centres)
        count += 1
    return labels, centres, count
