"""Walks uphill.

It looks as if the step is added. Which way does the gradient point?
Worth 60%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(steps):
        point = point + rate * gradient(point)
        path.append(point)
    return path
