def bootstrap(n, rng):
    return [int(rng.random() * n) for _ in range(n)]
