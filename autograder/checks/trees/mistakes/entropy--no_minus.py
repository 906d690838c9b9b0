"""Leaves out the minus sign.

It looks as if the sign is reversed. Is the logarithm of a share positive or negative?
"""


def entropy(y):
    shares = np.bincount(y) / len(y)
    shares = shares[shares > 0]
    return (shares * np.log2(shares)).sum()
