from itertools import islice
def _walk(gradient, p, rate):
    while True:
        yield p
        p = tuple(a - rate * g for a, g in zip(p, gradient(np.array(p))))
def descend(gradient, start, rate, steps):
    return tuple(islice(_walk(gradient, tuple(map(float, start)), rate), steps + 1))
