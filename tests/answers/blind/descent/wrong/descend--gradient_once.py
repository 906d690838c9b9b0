"""Takes the gradient at the start only."""
def descend(gradient, start, rate, steps):
    return start - rate * np.outer(np.arange(steps + 1), gradient(start))
