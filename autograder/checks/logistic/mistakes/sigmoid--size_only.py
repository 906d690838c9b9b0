"""Loses the sign of the score.

It looks as if z and -z give the same result. Which side of 0.5 should a negative score be on?
Worth 55%.
"""


def sigmoid(z):
    return 1 / (1 + np.exp(-np.abs(z)))
