"""Raises an error for a very low score.

It looks as if Python's own arithmetic overflows. How large is e to the power 1000, and what does NumPy do with it?
Worth 80%.
"""

import math


def sigmoid(z):
    if np.ndim(z):
        return [sigmoid(each) for each in z]
    return 1 / (1 + math.exp(-z))
