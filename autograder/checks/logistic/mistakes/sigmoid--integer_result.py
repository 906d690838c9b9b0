"""Cuts the result for integers.

It looks as if the result is stored in an array of z's own type. What becomes of 0.73 in an array of integers?
Worth 80%.
"""


def sigmoid(z):
    result = np.zeros_like(z)
    result[...] = 1 / (1 + np.exp(-z))
    return result
