"""Uses math.exp.

It looks as if the power comes from `math`, which takes one number and raises an error on overflow. What does NumPy
offer?
Worth 50%.
"""

import math


def sigmoid(z):
    return 1 / (1 + math.exp(-z))
