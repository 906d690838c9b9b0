"""Uses the natural logarithm."""


def entropy(y):
    from collections import Counter
    import math
    return -sum(n / len(y) * math.log(n / len(y)) for n in Counter(y).values())
