"""Leaves the start out of the path."""
def descend(gradient, start, rate, steps):
    x = start
    return [x := x - rate * gradient(x) for _ in range(steps)]
