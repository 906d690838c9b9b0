"""Nudges all the coordinates at once.

It looks as if every coordinate gets the same slope. How many of them should move at a time?
Worth 40%.
"""


def numerical_gradient(f, point):
    h = 1e-5
    return [(f(point + h) - f(point - h)) / (2 * h) for _ in point]
