"""Takes the logarithm of 0.

It looks as if a class that is absent makes the result NaN. What should such a class add?
"""


def entropy(y):
    shares = np.bincount(y) / len(y)
    return -(shares * np.log2(shares)).sum()
