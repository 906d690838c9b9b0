"""Gives an array for a number.

It looks as if a single number comes back inside an array. Which shape should the result have?
Worth 80%.
"""


def sigmoid(z):
    return 1 / (1 + np.exp(-np.atleast_1d(z)))
