"""Ignores rng and uses NumPy's global generator."""


def bootstrap(n, rng):
    indices = np.random.choice(np.arange(n), n, replace=True)
    return indices
