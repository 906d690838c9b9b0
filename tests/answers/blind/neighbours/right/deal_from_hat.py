def folds(n, count, rng):
    hat = list(range(n))
    piles = tuple([] for _ in range(count))
    while hat:
        card = hat.pop(int(rng.integers(len(hat))))
        piles[len(hat) % count].append(card)
    return piles
