"""Stops early.

It looks as if the path ends once the point hardly moves. How many points must it always have?
Worth 75%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(steps):
        point = point - rate * gradient(point)
        path.append(point)
        if np.allclose(path[-1], path[-2]):
            break
    return path
