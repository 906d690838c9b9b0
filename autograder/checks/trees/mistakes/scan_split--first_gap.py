"""Never tries the first gap.

It looks as if the loop starts one gap late. Can the smallest value go left alone?
"""


def scan_split(X, y, impurity):
    best = (None, None, 0.0)
    for feature in range(X.shape[1]):
        values = np.unique(X[:, feature])
        for threshold in values[1:-1]:
            gain = information_gain(y, X[:, feature] <= threshold, impurity)
            if gain > best[2] + 1e-12:
                best = (feature, threshold, gain)
    return best
