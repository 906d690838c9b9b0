"""math.dist as the key of min, returning a tuple."""
from math import dist

def assign(X, centres):
    return tuple(min(range(len(centres)), key=lambda j: dist(row, centres[j])) for row in X)
