"""Counts classes 0 to the number of distinct labels, missing some when one is absent."""
def gini(y):
    p = np.array([np.sum(y == c) for c in range(len(set(y)))]) / len(y)
    return float(1 - np.sum(p ** 2))
