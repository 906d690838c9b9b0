"""Counts classes 0 to 9 only."""
def gini(y):
    p = np.array([np.sum(y == c) for c in range(10)]) / len(y)
    return float(1 - np.sum(p ** 2))
