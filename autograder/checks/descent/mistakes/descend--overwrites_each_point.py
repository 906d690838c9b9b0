"""Overwrites each point with the next.

It looks as if a point is changed after it went into the path. What does `-=` do to an array that is already in a list?
Worth 60%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(steps):
        point -= rate * gradient(point)
        path.append(point.copy())
    return path
