"""Exact fractions."""
from fractions import Fraction


def gini(y):
    v = [int(c) for c in y]
    return float(sum(Fraction(v.count(c) * (len(v) - v.count(c)), len(v) ** 2) for c in set(v)))
