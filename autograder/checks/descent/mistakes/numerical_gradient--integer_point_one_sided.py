"""Loses the nudge in an integer array.

It looks as if a copy of an integer point cannot hold the nudge. What type is your copy?
Worth 80%.
"""


def numerical_gradient(f, point):
    h, slopes = 1e-5, []
    for place in range(len(point)):
        up = point.copy()
        up[place] += h
        slopes.append((f(up) - f(point)) / h)
    return slopes
