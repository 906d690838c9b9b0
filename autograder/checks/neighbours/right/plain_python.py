"""Loops and lists throughout, the last of equals on every tie, and the share of all rows."""

import math
import statistics


def standardise(X, train):
    columns = train.T.tolist()
    rulers = [(statistics.fmean(column), statistics.pstdev(column) or 1) for column in columns]
    return [[(value - mean) / spread for value, (mean, spread) in zip(row, rulers)] for row in X.tolist()]


def nearest(X, row, k):
    left = {index: math.dist(other, row) for index, other in reversed(list(enumerate(X)))}
    found = []
    for _ in range(k):
        found.append(min(left, key=left.get))
        del left[found[-1]]
    return tuple(found)


def knn(X, y, rows, k):
    labels = []
    for row in rows:
        votes = [y[index] for index in nearest(X, row, k)]
        labels.append(float(max(sorted(votes, reverse=True), key=votes.count)))
    return labels


def folds(n, count, rng):
    left, groups = list(range(n)), [[] for _ in range(count)]
    for turn in range(n):
        groups[-1 - turn % count].append(left.pop(rng.integers(len(left))))
    return tuple(groups)


def cross_validate(X, y, k, parts):
    right = 0
    for part in parts:
        others = [index for index in range(len(X)) if index not in part]
        predicted = knn(standardise(X[others], X[others]), y[others], standardise(X[part], X[others]), k)
        right += sum(label == y[index] for label, index in zip(predicted, part))
    return right / len(X)
