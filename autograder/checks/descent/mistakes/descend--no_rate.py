"""Ignores the rate.

It looks as if the whole gradient is taken away. What sets the length of a step?
Worth 55%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(steps):
        point = point - gradient(point)
        path.append(point)
    return path
