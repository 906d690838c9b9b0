"""Gives NaN for a large score.

It looks as if a huge power is divided by another. What is inf / inf, and which form of the formula avoids it?
Worth 80%.
"""


def sigmoid(z):
    return np.exp(z) / (1 + np.exp(z))
