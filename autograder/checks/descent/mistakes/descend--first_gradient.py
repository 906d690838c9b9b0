"""Keeps the first gradient.

It looks as if every step is the same. At which point should the gradient be taken?
Worth 50%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(steps):
        point = point - rate * gradient(start)
        path.append(point)
    return path
