"""A default list keeps the points of earlier calls."""
def descend(gradient, start, rate, steps, path=[]):
    path.append(start)
    for _ in range(steps):
        start = start - rate * gradient(start)
        path.append(start)
    return np.array(path)
