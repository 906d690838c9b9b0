"""Adds 0.001 to the length to avoid dividing by zero."""
def gini(y):
    p = np.unique(y, return_counts=True)[1] / (len(y) + 1e-3)
    return float(1 - np.sum(p ** 2))
