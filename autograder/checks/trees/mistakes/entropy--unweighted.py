"""Does not weight each logarithm by its share.

It looks as if the logarithms are added as they are. What is each multiplied by in the formula?
Worth 50%.
"""


def entropy(y):
    shares = np.bincount(y) / len(y)
    shares = shares[shares > 0]
    return -(np.log2(shares)).sum()
