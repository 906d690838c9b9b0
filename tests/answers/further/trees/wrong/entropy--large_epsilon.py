"""Adds 1e-4 inside the logarithm."""
def entropy(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(-np.sum(p * np.log2(p + 1e-4)))
