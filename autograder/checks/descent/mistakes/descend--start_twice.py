"""Records start twice.

It looks as if each point is recorded before it moves. What should follow `start`?
Worth 60%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(steps):
        point = point - rate * gradient(point)
        path.append(point)
    return [path[0], *path[:-1]]
