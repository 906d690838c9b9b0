"""Counts only classes 0 and 1.

It looks as if only classes 0 and 1 are counted. What if y holds a third?
"""


def entropy(y):
    shares = np.array([np.mean(y == 0), np.mean(y == 1)])
    shares = shares[shares > 0]
    return -(shares * np.log2(shares)).sum()
