"""Shuffles with the random module and ignores rng."""
import random
def folds(n, count, rng):
    order = random.sample(range(n), n)
    return [order[i::count] for i in range(count)]
