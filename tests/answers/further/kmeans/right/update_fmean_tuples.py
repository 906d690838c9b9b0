"""defaultdict groups and statistics.fmean, returning a tuple of tuples."""
import statistics
from collections import defaultdict

def update(X, labels, centres):
    groups = defaultdict(list)
    for label, row in zip(labels, X):
        groups[int(label)].append(row)
    return tuple(tuple(map(statistics.fmean, zip(*(groups[j] or [c])))) for j, c in enumerate(centres))
