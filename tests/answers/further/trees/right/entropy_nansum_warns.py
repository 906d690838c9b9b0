"""Lets 0 times log 0 warn, then drops it with nansum."""
def entropy(y):
    p = np.bincount(y) / len(y)
    return -np.nansum(p * np.log2(p))
