from collections import Counter
import math


def gini(y):
    return sum(c / len(y) * (1 - c / len(y)) for c in Counter(y).values())


def entropy(y):
    return sum(c / len(y) * math.log(len(y) / c, 2) for c in Counter(y).values())
