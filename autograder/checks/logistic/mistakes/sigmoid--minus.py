"""Subtracts in the divisor.

It looks as if the divisor is 0 at z = 0. What should it be there?
Worth 55%.
"""


def sigmoid(z):
    return 1 / (1 - np.exp(-z))
