"""Moves one coordinate at a time.

It looks as if a coordinate's slope is found after others have moved. How many gradients does one step need?
Worth 60%.
"""


def descend(gradient, start, rate, steps):
    point = start.astype(float)
    path = [point]
    for _ in range(steps):
        point = point.copy()
        for place in range(len(point)):
            point[place] -= rate * gradient(point)[place]
        path.append(point)
    return path
