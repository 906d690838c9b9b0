"""Pure Python, the last of tied centres."""
import math


def assign(X, centres):
    return tuple(-min((math.dist(p, c), -j) for j, c in enumerate(centres))[1] for p in X.tolist())
