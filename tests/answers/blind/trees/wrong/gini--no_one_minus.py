"""Returns the sum of squares without taking it from 1."""


def gini(y):
    total = 0
    for c in set(y):
        total += (list(y).count(c) / len(y)) ** 2
    return total
