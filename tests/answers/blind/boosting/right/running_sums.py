def fit_stump(X, y):
    n, m = len(y), float(np.mean(y))
    best, top = [0, float("inf"), m, m], 0
    for j in range(X.shape[1]):
        pairs, s = sorted(zip(X[:, j].tolist(), (y - m).tolist())), 0
        for i in range(1, n):
            s += pairs[i - 1][1]
            gain = s * s * n / (i * (n - i))
            if pairs[i][0] > pairs[i - 1][0] and gain > top:
                best, top = [j, pairs[i - 1][0], m + s / i, m - s / (n - i)], gain
    return best
