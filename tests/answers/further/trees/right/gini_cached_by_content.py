"""lru_cache keyed on the labels themselves."""
from functools import lru_cache

@lru_cache(maxsize=256)
def gini_of(labels):
    return 1 - sum((labels.count(c) / len(labels)) ** 2 for c in set(labels))

def gini(y):
    return gini_of(tuple(int(v) for v in y))
