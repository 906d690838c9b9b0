"""Lumps all classes but one together.

It looks as if every label is either 0 or "not 0". What if y holds three classes?
"""


def gini(y):
    shares = np.array([np.mean(y == 0), np.mean(y != 0)])
    return 1 - (shares**2).sum()
