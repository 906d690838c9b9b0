"""Uses only the first two coordinates."""
import math


def assign(X, centres):
    def dist(a, b):
        return math.hypot(a[0] - b[0], a[1] - b[1])
    return [min(range(len(centres)), key=lambda j: dist(pt, centres[j])) for pt in X]
