"""Removes the repeats."""


def bootstrap(n, rng):
    chosen = set()
    for _ in range(n):
        chosen.add(rng.choice(n))
    return np.array(sorted(chosen))
