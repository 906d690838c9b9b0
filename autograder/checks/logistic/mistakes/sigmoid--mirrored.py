"""Mirrors the curve.

It looks as if a high score gives a low probability. Which sign does the exponent have?
Worth 60%.
"""


def sigmoid(z):
    return 1 / (1 + np.exp(z))
