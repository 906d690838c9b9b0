"""Stops early.

It looks as if the path ends once the point hardly moves. How many points must it always have?
Worth 75%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(steps):
        if np.linalg.norm(gradient(point)) < 1e-6:
            break
        point = point - rate * gradient(point)
        path.append(point)
    return path
