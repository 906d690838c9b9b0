"""Takes one step too many.

It looks as if the path has a point too many. How many steps make `steps + 1` points?
Worth 65%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(steps + 1):
        point = point - rate * gradient(point)
        path.append(point)
    return path
