"""Stands still where the slope is small.

It looks as if a tiny gradient moves nothing. Is any step too small to take?
Worth 80%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(steps):
        if np.linalg.norm(gradient(point)) > 1e-10:
            point = point - rate * gradient(point)
        path.append(point)
    return path
