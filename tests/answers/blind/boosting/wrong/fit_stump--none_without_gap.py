"""Returns None when there is no gap."""
def fit_stump(X, y):
    winner, record = None, float("inf")
    for j, c in enumerate(X.T):
        for t in sorted(set(c))[:-1]:
            s = (j, t, np.mean(y[c <= t]), np.mean(y[c > t]))
            e = np.sum((y - stump_predict(s, X)) ** 2)
            if e < record:
                winner, record = s, e
    return winner
