"""Uses the logarithm to base 10.

It looks as if the logarithm has base 10. Which base makes one 0 and one 1 come to exactly 1?
Worth 70%.
"""


def entropy(y):
    shares = np.bincount(y) / len(y)
    shares = shares[shares > 0]
    return -(shares * np.log10(shares)).sum()
