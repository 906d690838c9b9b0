"""Takes the logarithm of counts.

It looks as if the logarithm gets a count. What should it get?
"""


def entropy(y):
    counts = np.unique(y, return_counts=True)[1]
    return -(counts / len(y) * np.log2(counts)).sum()
