"""Counts only classes 0 and 1.

It looks as if only classes 0 and 1 are counted. What if y holds a third?
"""


def gini(y):
    shares = np.array([np.mean(y == 0), np.mean(y == 1)])
    return 1 - (shares**2).sum()
