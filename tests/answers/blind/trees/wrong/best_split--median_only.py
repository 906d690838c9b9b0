"""Tries only each feature's median."""


def best_split(X, y):
    medians = np.median(X, axis=0)
    gains = [information_gain(y, X[:, j] <= m, gini) for j, m in enumerate(medians)]
    j = int(np.argmax(gains))
    if gains[j] <= 0:
        return None, None, gini(y)
    return j, medians[j], gini(y) - gains[j]
