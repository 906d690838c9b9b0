"""Draws from a copy of rng, so successive samples are the same."""
import copy

def bootstrap(n, rng):
    return copy.deepcopy(rng).integers(0, n, n)
