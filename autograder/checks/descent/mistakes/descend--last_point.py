"""Returns only the last point.

It looks as if only the end is returned. Where are the points on the way kept?
Worth 50%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(steps):
        point = point - rate * gradient(point)
        path.append(point)
    return path[-1]
