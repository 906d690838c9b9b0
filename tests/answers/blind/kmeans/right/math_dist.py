import math


def assign(X, centres):
    return [min(range(len(centres)), key=lambda j: math.dist(row, centres[j])) for row in X]
