"""Tries ten evenly spaced thresholds instead of every gap."""


def scan_split(X, y, impurity):
    answer = (None, None, 0.0)
    for j in range(X.shape[1]):
        for t in np.linspace(X[:, j].min(), X[:, j].max(), 10):
            ig = information_gain(y, X[:, j] <= t, impurity)
            if ig > answer[2]:
                answer = (j, t, ig)
    return answer
