"""Never draws the last row."""


def bootstrap(n, rng):
    return [rng.integers(0, n - 1) for _ in range(n)]
