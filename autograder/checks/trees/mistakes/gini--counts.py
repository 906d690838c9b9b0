"""Squares counts instead of shares.

It looks as if p is how many labels a class has. What should all the p add up to?
Worth 50%.
"""


def gini(y):
    shares = np.bincount(y)
    return 1 - (shares**2).sum()
