"""Clips the score too tightly.

It looks as if the curve goes flat before it is within 0.000001 of 0 and 1. How far out may the clipping start?
Worth 75%.
"""


def sigmoid(z):
    return 1 / (1 + np.exp(-np.clip(z, -5, 5)))
