def _candidates(X, y):
    for j in reversed(range(len(X[0]))):
        for t in set(X[:, j]):
            a = [v for v, r in zip(y, X) if r[j] <= t]
            b = [v for v, r in zip(y, X) if r[j] > t]
            yield j, t, sum(a) / len(a), sum(b) / len(b) if b else 0
def fit_stump(X, y):
    return min(_candidates(X, y), key=lambda s: np.sum((y - stump_predict(s, X)) ** 2))
