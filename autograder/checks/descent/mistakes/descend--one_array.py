"""Holds one point many times.

It looks as if the path holds one array many times. What does `-=` do to an array that is already in a list?
Worth 60%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(steps):
        point -= rate * gradient(point)
        path.append(point)
    return path
