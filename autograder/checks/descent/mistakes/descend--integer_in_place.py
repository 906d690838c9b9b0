"""Moves an integer point in place.

It looks as if a copy of an integer `start` is asked to hold fractions. What type is your copy?
Worth 80%.
"""


def descend(gradient, start, rate, steps):
    point = start.copy()
    path = [start]
    for _ in range(steps):
        point -= rate * gradient(point)
        path.append(point.copy())
    return path
