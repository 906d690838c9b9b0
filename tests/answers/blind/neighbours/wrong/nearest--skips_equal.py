"""Leaves out rows equal to the query."""
def nearest(X, row, k):
    pairs = []
    for i, x in enumerate(X):
        if not np.array_equal(x, row):
            pairs.append((np.linalg.norm(x - row), i))
    return [i for _, i in sorted(pairs)[:k]]
