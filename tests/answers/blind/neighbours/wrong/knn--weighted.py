"""Gives nearer rows a heavier vote."""
def knn(X, y, rows, k):
    out = []
    for r in rows:
        tally = {}
        for i in nearest(X, r, k):
            tally[y[i]] = tally.get(y[i], 0) + 1 / (np.linalg.norm(X[i] - r) + 1e-9)
        out.append(max(tally, key=tally.get))
    return np.array(out)
