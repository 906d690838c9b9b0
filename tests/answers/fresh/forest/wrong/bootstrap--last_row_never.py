"""Never draws the last row."""


def bootstrap(n, rng):
    return [int(rng.integers(0, n - 1)) for _ in range(n)]
