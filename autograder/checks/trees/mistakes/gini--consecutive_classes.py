"""Expects the classes to be 0, 1, 2, … without a gap.

It looks as if the number of different labels is used as their range. Which labels does [0, 0, 3] hold?
"""


def gini(y):
    shares = np.array([np.mean(y == label) for label in range(len(set(y)))])
    return 1 - (shares**2).sum()
