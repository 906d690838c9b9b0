"""Subtracts from 1 inside the sum.

It looks as if each class adds 1 − p². How many times does the formula subtract from 1?
"""


def gini(y):
    shares = np.bincount(y) / len(y)
    return (1 - shares[shares > 0] ** 2).sum()
