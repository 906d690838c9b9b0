"""Gives gradient a list.

It looks as if `gradient` gets a list. What does it take?
Worth 80%.
"""


def descend(gradient, start, rate, steps):
    point = list(start)
    path = [point]
    for _ in range(steps):
        point = [x - rate * slope for x, slope in zip(point, gradient(point))]
        path.append(point)
    return path
