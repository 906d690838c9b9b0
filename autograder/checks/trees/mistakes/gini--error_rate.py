"""Computes the error rate.

It looks as if only the largest class counts. What does the formula do with each share?
Worth 30%.
"""


def gini(y):
    return 1 - np.bincount(y).max() / len(y)
