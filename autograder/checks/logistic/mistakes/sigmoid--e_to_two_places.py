"""Types in a rounded e.

It looks as if the values are close, but not to six places. Where can you get e to its full precision?
Worth 80%.
"""


def sigmoid(z):
    return 1 / (1 + np.power(2.72, -z))
