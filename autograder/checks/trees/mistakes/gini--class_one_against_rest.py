"""Lumps all classes but one together.

It looks as if every label is either 1 or "not 1". What if y holds three classes?
"""


def gini(y):
    shares = np.array([np.mean(y == 1), np.mean(y != 1)])
    return 1 - (shares**2).sum()
