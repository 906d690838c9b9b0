"""Leaves out the minus sign."""
def entropy(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(np.sum(p * np.log2(p)))
