"""A default Counter keeps the labels of earlier calls."""
from collections import Counter

def gini(y, counts=Counter()):
    counts.update(int(v) for v in y)
    n = sum(counts.values())
    return 1 - sum((c / n) ** 2 for c in counts.values())
