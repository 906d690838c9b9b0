"""Looks distances up with list.index, so ties repeat a row."""
def nearest(X, row, k):
    dists = [float(np.linalg.norm(x - row)) for x in X]
    return [dists.index(d) for d in sorted(dists)[:k]]
