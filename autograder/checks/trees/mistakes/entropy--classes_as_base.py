"""Takes the number of classes as the base.

It looks as if the base of the logarithm changes with y. Which base does the formula use?
"""


def entropy(y):
    shares = np.unique(y, return_counts=True)[1] / len(y)
    return -(shares * np.log(shares)).sum() / np.log(max(len(shares), 2))
