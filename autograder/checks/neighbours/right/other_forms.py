"""Booleans for two classes, groups as sets, and a shuffle by the standard library that `rng` seeds."""

import random
from collections import Counter


def knn(X, y, rows, k):
    labels = np.array([Counter(y[nearest(X, row, k)]).most_common(1)[0][0] for row in rows])
    return labels.astype(bool) if y.max() < 2 else labels


def folds(n, count, rng):
    order = random.Random(int(rng.integers(2**32))).sample(range(n), n)
    return [set(order[start::count]) for start in range(count)]
