"""Inputs for the k-means checks, and every way that a run can go on a tiny one."""

from functools import cache
from itertools import combinations

import numpy as np


def points(rng, n, d=2):
    """Rows with one decimal, all different, far enough apart that no allowed tolerance can matter."""
    return np.column_stack([rng.choice(np.arange(-300, 300), n, replace=False) / 10 for _ in range(d)])


def squared_distances(X, centres):
    return ((X[:, None] - centres) ** 2).sum(axis=2)


def every_run(X, k):
    """Each start's sorted final centres, and its rounds that moved one. None if one meets a tie or an empty group."""
    finals, counts = [], []
    for start in combinations(range(len(X)), k):
        centres, moves = X[list(start)], 0
        while True:
            distances = squared_distances(X, centres)
            labels, ranked = distances.argmin(axis=1), np.sort(distances, axis=1)
            if len(set(labels)) < k or (ranked[:, 1] - ranked[:, 0]).min() < 1e-3:
                return None
            moved = np.array([X[labels == label].mean(axis=0) for label in range(k)])
            if np.array_equal(moved, centres):
                break
            centres, moves = moved, moves + 1
        finals.append(sorted(centres.tolist()))
        counts.append(moves)
    return np.array(finals), np.array(counts)


@cache
def creeping(crowd=70, chain=130):
    """One feature, on which k = 2 moves a single row in each round, so that most starts need over 100 rounds.

    A crowd of rows sits near 0. Each row of the chain lies halfway between two successive borders,
    and a border is halfway between the two means, which makes the chain the solution of linear equations.
    """
    taken = np.arange(chain)[:, None]
    borders = np.where(np.arange(chain) < taken, 1 / (crowd + taken), 1 / (chain - taken)) / 2
    equations = np.eye(chain)
    equations[0] -= 0.99 * borders[0]
    equations[1:-1] -= (borders[:-2] + borders[1:-1]) / 2
    rows = np.linalg.solve(equations, np.eye(chain)[-1])
    return np.concatenate([np.arange(crowd) / crowd, np.round(rows * 1000 / rows[0], 2)])[:, None]
