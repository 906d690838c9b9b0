"""Works in place on its own copies, scales the step with the coordinate, and prints as it goes."""


def numerical_gradient(f, point):
    point, slopes = point.astype(float), np.empty(len(point))
    for place, x in enumerate(point.tolist()):
        h = 1e-6 * max(1, abs(x))
        point[place] = x + h
        above = f(point)
        point[place] = x - h
        slopes[place] = (above - f(point)) / (2 * h)
        point[place] = x
    return slopes


def descend(gradient, start, rate, steps, verbose=True):
    point, path = start.astype(float), np.empty((steps + 1, len(start)))
    path[0] = point
    for step in range(1, steps + 1):
        point -= rate * gradient(point)
        path[step] = point
    if verbose:
        print("ended at", point)
    return path
