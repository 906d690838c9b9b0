def best_split(X, y):
    best = [None, None, gini(y)]
    for f in range(len(X[0])):
        for t in sorted(set(X[:, f]))[:-1]:
            a = np.array([c for r, c in zip(X, y) if r[f] <= t])
            b = np.array([c for r, c in zip(X, y) if r[f] > t])
            s = (len(a) * gini(a) + len(b) * gini(b)) / len(y)
            if s < best[2] - 1e-10:
                best = [f, t, s]
    return best
