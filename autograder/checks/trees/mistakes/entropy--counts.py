"""Uses counts instead of shares.

It looks as if p is how many labels a class has. What should all the p add up to?
Worth 50%.
"""


def entropy(y):
    shares = np.bincount(y)
    shares = shares[shares > 0]
    return -(shares * np.log2(shares)).sum()
