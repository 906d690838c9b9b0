"""Works on a single number only.

It looks as if `math.exp` or an `if` meets a whole array. What in NumPy works on each entry?
Worth 55%.
"""

import math


def sigmoid(z):
    return 1 / (1 + math.exp(-max(z, -500)))
