"""Records each point only before its step.

It looks as if the last point is missing. When does it get into the path?
Worth 65%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(steps):
        point = point - rate * gradient(point)
        path.append(point)
    return path[:-1]
