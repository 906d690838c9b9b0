"""Computes the misclassification rate."""
from collections import Counter


def gini(y):
    return 1 - Counter(y).most_common(1)[0][1] / len(y)
