"""Two classes only, and fails on a pure node."""
import math


def entropy(y):
    pos = float(np.mean(y == 1))
    neg = 1 - pos
    return -pos * math.log2(pos) - neg * math.log2(neg)
