"""Leaves out the brackets around the divisor.

It looks as if 1 is divided by 1 alone. Which is done first, the division or the sum?
Worth 55%.
"""


def sigmoid(z):
    return 1 / 1 + np.exp(-z)
