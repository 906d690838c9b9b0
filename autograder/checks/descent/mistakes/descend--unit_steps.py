"""Makes every step equally long.

It looks as if the gradient is divided by its length. Should a step on level ground be as long as one on a steep slope?
Worth 45%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(steps):
        point = point - rate * gradient(point) / np.linalg.norm(gradient(point))
        path.append(point)
    return path
