"""Shrinks the rate.

It looks as if later steps use a smaller rate. Should the rate ever change?
Worth 50%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for step in range(steps):
        point = point - rate / (step + 1) * gradient(point)
        path.append(point)
    return path
