"""How to tell one mistake from another. A probe's answer must not depend on a choice that the rules leave free."""

import numpy as np
from selfcheck import close
from tables import creeping, points
from test_public import read, same, still_moving

rng = np.random.default_rng(0)
SPREAD, WIDE = points(rng, 9), points(rng, 20)
LINE = np.arange(40.0)[:, None]
REPEATS = np.repeat(SPREAD[:3], 6, axis=0)


def call(*args):
    return lambda function: function(*args)


def runs(kmeans, X, k, seeds):
    return [read(kmeans(X, k, seed), X, k) for seed in range(seeds)]


def settles(X):
    return lambda kmeans: not any(still_moving(X, labels, centres) for labels, centres, _ in runs(kmeans, X, 2, 8))


def starts_from_rows(kmeans):
    found = runs(kmeans, SPREAD, 9, 4)
    return all(close(sorted(centres.tolist()), sorted(SPREAD.tolist())) for _, centres, _ in found)


def on_the_slow_chain(kmeans):
    for seed in range(8):
        labels, centres, rounds = read(kmeans(creeping(), 2, seed), creeping(), 2)
        if rounds > 102 or still_moving(creeping(), labels, centres):
            return int(np.digitize(rounds, [3, 99, 103]))
    return "settled"


PROBES = {
    "assign": [
        *(call(points(rng, n, d), points(rng, k, d)) for n, k, d in [(40, 4, 2), (30, 5, 3), (9, 2, 1), (40, 2, 2)]),
        call(points(rng, 20) / 1000, points(rng, 4) / 1000),
        call(points(rng, 20) * 1e5, points(rng, 4) * 1e5),
        call(rng.integers(-4, 5, (20, 2)), points(rng, 5) / 10),
    ],
    "kmeans": [
        lambda kmeans: kmeans(SPREAD, 1)[1],
        lambda kmeans: kmeans((SPREAD * 10).astype(int), 1)[1],
        lambda kmeans: 1 <= kmeans(SPREAD, 1)[2] <= 3,
        starts_from_rows,
        lambda kmeans: same(*(read(kmeans(WIDE, 8, 3), WIDE, 8) for _ in range(2))),
        lambda kmeans: same(*runs(kmeans, WIDE, 8, 2)),
        lambda kmeans: all(np.isfinite(kmeans(REPEATS, 3, seed)[1]).all() for seed in range(8)),
        settles(LINE * 100),
        settles(LINE * 5e-3),
        on_the_slow_chain,
    ],
}
