"""Forgets the one minus."""


def gini(y):
    return sum((list(y).count(c) / len(y)) ** 2 for c in set(y))
