"""Divides a one-sided difference by two steps.

It looks as if every slope is half its size. How far apart are the two points that you compare?
Worth 65%.
"""


def numerical_gradient(f, point):
    h = 1e-5
    nudges = np.eye(len(point)) * h
    return [(f(point + nudge) - f(point)) / (2 * h) for nudge in nudges]
