"""Counter and exact fractions, converted to a float at the end."""
from collections import Counter
from fractions import Fraction

def gini(y):
    return float(1 - sum(Fraction(c, len(y)) ** 2 for c in Counter(map(int, y)).values()))
