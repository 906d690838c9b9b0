"""Begins the path one step late.

It looks as if the path has the right length, but begins after the first step. What is its first point?
Worth 60%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = []
    for _ in range(steps + 1):
        point = point - rate * gradient(point)
        path.append(point)
    return path
