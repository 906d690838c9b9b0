"""Clips the result to 1, the most that two classes give."""
def entropy(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(np.clip(-np.sum(p * np.log2(p)), 0, 1))
