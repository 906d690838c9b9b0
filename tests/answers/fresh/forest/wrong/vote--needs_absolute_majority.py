"""Falls back to class 0 when no class has over half of the votes."""


def vote(trees, X):
    allp = np.array([t.predict(X) for t in trees])
    res = np.zeros(len(X), dtype=int)
    for c in np.unique(allp):
        res[(allp == c).sum(0) > len(trees) / 2] = c
    return res
