"""Leaves out the weight p."""


def entropy(y):
    freq = np.bincount(y) / len(y)
    return -np.log2(freq[freq > 0]).sum()
