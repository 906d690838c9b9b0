"""Puts the counts in a set, so classes of equal size count once."""
def entropy(y):
    p = np.array(list(set(np.unique(y, return_counts=True)[1]))) / len(y)
    return float(-np.sum(p * np.log2(p)))
