"""A decorator without functools.wraps counts calls, which never affects the result."""
CALLS = {}

def counted(fn):
    def inner(*args, **kwargs):
        CALLS[fn.__name__] = CALLS.get(fn.__name__, 0) + 1
        return fn(*args, **kwargs)
    return inner

@counted
def assign(X, centres):
    return np.array([np.argmin(np.linalg.norm(np.asarray(centres) - row, axis=1)) for row in X])
