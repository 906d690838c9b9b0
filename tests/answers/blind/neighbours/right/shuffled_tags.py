def folds(n, count, rng):
    tags = rng.random(n).argsort() % count
    return sorted((np.flatnonzero(tags == g) for g in range(count)), key=min)
