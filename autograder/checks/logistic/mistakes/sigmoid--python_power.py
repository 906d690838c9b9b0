"""Overflows on a single very low score.

It looks as if a plain number is raised to a power with `**`, which fails on overflow. Which NumPy function only warns?
Worth 80%.
"""


def sigmoid(z):
    return 1 / (1 + np.e**-z)
