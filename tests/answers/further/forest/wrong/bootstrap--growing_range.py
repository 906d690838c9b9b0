"""Draw i comes from 0 to i, which favours early rows."""
def bootstrap(n, rng):
    return np.array([rng.integers(i + 1) for i in range(n)])
