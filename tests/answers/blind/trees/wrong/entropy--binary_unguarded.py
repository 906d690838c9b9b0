"""Two classes only, and crashes on a pure node."""


def entropy(y):
    from math import log2
    pos = sum(y) / len(y)
    neg = 1 - pos
    return -pos * log2(pos) - neg * log2(neg)
