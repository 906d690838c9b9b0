"""Uses the natural logarithm.

It looks as if the logarithm has base e. Which base makes one 0 and one 1 come to exactly 1?
Worth 70%.
"""


def entropy(y):
    shares = np.bincount(y) / len(y)
    shares = shares[shares > 0]
    return -(shares * np.log(shares)).sum()
