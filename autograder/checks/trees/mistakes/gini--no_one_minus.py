"""Leaves out the "1 −".

It looks as if Σp² itself is returned. Should labels that are all the same give 1, or 0?
"""


def gini(y):
    shares = np.bincount(y) / len(y)
    return (shares**2).sum()
