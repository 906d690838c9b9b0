"""Rounds the result.

It looks as if the result is rounded. How would a tree then tell two nearly equal splits apart?
"""


def gini(y):
    shares = np.bincount(y) / len(y)
    return round(1 - (shares**2).sum(), 2)
