"""Draws from the random module instead of rng."""
import random

def bootstrap(n, rng):
    return np.array(random.choices(range(n), k=n))
