"""Compares a point with itself.

It looks as if your two values of `f` are always equal. Are the points two arrays, and does the nudge show in them?
Worth 55%.
"""


def numerical_gradient(f, point):
    h, slopes = 1e-5, []
    for place in range(len(point)):
        up = down = point.astype(float)
        up[place] += h
        down[place] -= h
        slopes.append((f(up) - f(down)) / (2 * h))
    return slopes
