"""Gives one slope for the whole point.

It looks as if the whole point is nudged once. How do you get a slope for each coordinate?
Worth 35%.
"""


def numerical_gradient(f, point):
    h = 1e-5
    return (f(point + h) - f(point - h)) / (2 * h)
