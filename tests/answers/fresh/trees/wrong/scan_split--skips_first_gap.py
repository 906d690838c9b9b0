"""Never tries the first gap."""


def scan_split(X, y, impurity):
    answer = (None, None, 0.0)
    for f in range(X.shape[1]):
        vals = np.unique(X[:, f])
        for i in range(1, len(vals) - 1):
            between = 0.5 * (vals[i] + vals[i + 1])
            won = information_gain(y, X[:, f] <= between, impurity)
            if won > answer[2] + 1e-12:
                answer = (f, between, won)
    return answer
