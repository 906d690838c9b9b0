"""Leaves start out of the path.

It looks as if the path begins after the first step. What is its first point?
Worth 65%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = []
    for _ in range(steps):
        point = point - rate * gradient(point)
        path.append(point)
    return path
