"""Stores the path as integers.

It looks as if points are cut to whole numbers when `start` holds integers. What type is the array that holds them?
Worth 80%.
"""


def descend(gradient, start, rate, steps):
    path = np.array([start] * (steps + 1))
    for step in range(steps):
        path[step + 1] = path[step] - rate * gradient(path[step])
    return path
