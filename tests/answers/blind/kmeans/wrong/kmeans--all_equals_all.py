"""Compares a.all() with b.all() as the test for rest."""


def kmeans(X, k, seed=0):
    import random
    random.seed(seed)
    centres = X[random.sample(range(len(X)), k)]
    rounds = 0
    for _ in range(100):
        rounds += 1
        labels = assign(X, centres)
        old = centres.copy()
        centres = update(X, labels, centres)
        if old.all() == centres.all():
            break
    return labels, centres, rounds
