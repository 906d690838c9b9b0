"""Takes a step when asked for none.

It looks as if there is always one step. What is the path when `steps` is 0?
Worth 80%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(max(steps, 1)):
        point = point - rate * gradient(point)
        path.append(point)
    return path
