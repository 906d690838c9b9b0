from statistics import mean, mode
def _score(X, y, k, test, others):
    scale = [float(np.std(X[others, j])) or 1.0 for j in range(X.shape[1])]
    def far(a, b):
        return sum(((X[a, j] - X[b, j]) / s) ** 2 for j, s in enumerate(scale))
    hits = [mode(y[o] for o in sorted(others, key=lambda o: far(o, t))[:k]) == y[t] for t in test]
    return hits.count(True) / len(hits)
def cross_validate(X, y, k, parts):
    return mean(_score(X, y, k, p, [i for q in parts if q is not p for i in q]) for p in parts)
