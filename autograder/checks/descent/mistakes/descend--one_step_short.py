"""Takes one step too few.

It looks as if the last point is missing. How many points do two steps make?
Worth 65%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(steps - 1):
        point = point - rate * gradient(point)
        path.append(point)
    return path
