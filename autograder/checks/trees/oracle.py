"""Brute-force facts about a table, against which a split or a tree is judged whatever choices it made."""

from functools import cache, lru_cache

import numpy as np

SLACK = 1e-7


@cache
def percentile_places(n):
    """For each usual definition and each of the four percentiles, the last sorted row that goes left.

    There are two of each, because rounding can tip a whole-numbered place either way. -1 means no row.
    """
    q, tip = np.array([[0.2], [0.4], [0.6], [0.8]]), np.array([-1e-9, 1e-9])
    linear = q * (n - 1) + tip
    # Hyndman and Fan's continuous definitions, NumPy's higher and nearest, and the ranks that people write by hand.
    places = [
        np.floor(q * (n + 1 - a - b) + a - 1 + tip) for a, b in [(1, 1), (0.5, 0.5), (0, 1), (1 / 3,) * 2, (0.375,) * 2]
    ]
    places += [
        np.ceil(linear),
        np.round(linear),
        np.ceil(q * n + tip) - 1,
        np.floor(q * n + tip),
        np.round(q * n + tip) - 1,
    ]
    exclusive = np.floor(q * (n + 1) - 1 + tip)  # The standard library's, which may fall below the smallest value.
    return np.array([*np.clip(places, 0, n - 1), np.clip(exclusive, -1, n - 1)], dtype=int)


class Node:
    """The rows that reach one node."""

    def __init__(self, X, y):
        n = len(y)
        hot = y[:, None] == np.unique(y)
        counts = hot.sum(axis=0)
        self.commonest = np.unique(y)[counts == counts.max()].tolist()
        self.is_pure = len(counts) == 1
        self.impurity = float(1 - ((counts / n) ** 2).sum())
        # Row i of `left` holds the rows that go left at each value: one question for each cell of the table.
        left = (X[None, :, :] <= X[:, None, :]).transpose(2, 0, 1)
        self.lefts, self.scores = left, weighted_gini(left @ hot.astype(float), counts)
        ranked = np.take_along_axis(self.scores, np.argsort(X.T, axis=1), axis=1)
        ranked = np.column_stack([ranked, np.full(len(ranked), self.impurity)])
        # The worst that a right search can find: the best of its percentiles, under the least lucky definition.
        self.bar = float(ranked[:, percentile_places(n)].max(axis=3).min(axis=(0, 2)).max())
        self.may_stop = self.bar > self.impurity - SLACK
        self._hot, self._counts = hot, counts

    def score(self, left):
        return float(weighted_gini(self._hot[left].sum(axis=0), self._counts))

    def right_splits(self):
        found = {left.tobytes(): left for left in self.lefts[self.scores <= self.bar + SLACK] if not left.all()}
        return found.values()


def weighted_gini(left, total):
    purity = sum((side**2).sum(axis=-1) / np.maximum(side.sum(axis=-1), 1) for side in (left, total - left))
    return 1 - purity / total.sum()


def node(X, y):
    return _node(X.astype(float).tobytes(), y.astype(int).tobytes())


@lru_cache(maxsize=2048)
def _node(rows, labels):
    y = np.frombuffer(labels, dtype=int)
    return Node(np.frombuffer(rows).reshape(len(y), -1), y)


def may_be_leaf(X, y, depth, label):
    """Whether some right tree for these rows has only that class in its leaves. Such a tree may be merged into one."""
    here = node(X, y)
    if label not in here.commonest:
        return False
    if depth <= 0 or here.may_stop:
        return True
    return any(
        all(may_be_leaf(X[side], y[side], depth - 1, label) for side in (left, ~left)) for left in here.right_splits()
    )
