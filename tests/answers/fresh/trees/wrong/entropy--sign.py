"""Forgets the minus sign."""
from math import log2


def entropy(y):
    shares = [np.mean(y == c) for c in set(y)]
    return sum(s * log2(s) for s in shares)
