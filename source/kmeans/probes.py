"""Small experiments that tell one mistake from another, so that the self-check can ask you the right question.

They carry no marks. No result here depends on a choice that the rules leave free.
"""

import numpy as np
from test_public import read, still_moving

rng = np.random.default_rng(0)


def rows(n, d=2):
    return np.round(rng.uniform(-30, 30, (n, d)), 1)


SPREAD, WIDE = rows(9), rows(20)
LINE = np.arange(40.0)[:, None]
REPEATS = np.repeat(SPREAD[:3], 6, axis=0)
LINE_AND_ISLAND = np.append(np.arange(20.0), [900, 901])[:, None]


def call(*args):
    return lambda function: function(*args)


def runs(kmeans, X, k, seeds):
    return [read(kmeans(X, k, seed), X, k) for seed in range(seeds)]


def settles(X, k):
    return lambda kmeans: not any(still_moving(X, labels, centres) for labels, centres, _ in runs(kmeans, X, k, 6))


def start(kmeans):
    """With a centre for each row: whether each row gets its own, and whether an idle centre at least sits on a row."""
    found = [(np.ravel(labels), np.array(centres)) for labels, centres, _ in (kmeans(SPREAD, 9, s) for s in range(4))]
    idle = [centre for labels, centres in found for label, centre in enumerate(centres) if label not in labels]
    is_off_the_rows = [np.isfinite(centre).all() and not np.isclose(SPREAD, centre).all(1).any() for centre in idle]
    return not idle, not any(is_off_the_rows)


def starts_from_the_top(kmeans):
    in_order = np.array_equal(kmeans(SPREAD, 9, 0)[1], SPREAD)
    return in_order and repr(kmeans(WIDE, 8, 0)) == repr(kmeans(WIDE, 8, 1))


def ever_goes_on(kmeans):
    """Whether it gets further on this line than the two rounds that a few lucky starts need."""
    return any(rounds > 2 for X in (LINE, -LINE) for _, _, rounds in runs(kmeans, X, 2, 4))


def rounds_for_one_centre(kmeans):
    rounds = kmeans(SPREAD, 1)[2]
    return ["none", "few", "some", "all"][np.digitize(rounds, [1, 4, 99])]


PROBES = {
    "assign": [
        *(call(rows(n, d), rows(k, d)) for n, k, d in [(40, 4, 2), (30, 5, 3), (9, 2, 1), (40, 2, 2)]),
        call(rows(20) / 1000, rows(4) / 1000),
        call(rows(20) * 1e5, rows(4) * 1e5),
        call(rng.integers(-4, 5, (20, 2)), rows(5) / 10),
    ],
    "kmeans": [
        lambda kmeans: kmeans(SPREAD, 1)[1],
        lambda kmeans: kmeans((SPREAD * 10).astype(int), 1)[1],
        rounds_for_one_centre,
        start,
        starts_from_the_top,
        ever_goes_on,
        lambda kmeans: repr(kmeans(WIDE, 8, 3)) == repr(kmeans(WIDE, 8, 3)),
        lambda kmeans: repr(kmeans(WIDE, 8, 0)) == repr(kmeans(WIDE, 8, 1)),
        lambda kmeans: all(np.isfinite(kmeans(REPEATS, 3, seed)[1]).all() for seed in range(6)),
        settles(LINE * 100, 2),
        settles(LINE * 5e-3, 2),
        settles(LINE_AND_ISLAND, 3),
        settles(np.column_stack([np.zeros(40), LINE]), 2),
    ],
}
