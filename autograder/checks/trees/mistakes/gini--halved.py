"""Gives half the impurity.

It looks as if the result is half of what it should be. What does the formula give for one 0 and one 1?
"""


def gini(y):
    shares = np.bincount(y) / len(y)
    return (1 - (shares**2).sum()) / 2
