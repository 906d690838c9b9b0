"""Sorts the caller's labels in place."""
def gini(y):
    y.sort()
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(1 - np.sum(p ** 2))
