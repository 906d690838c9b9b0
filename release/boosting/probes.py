"""Small experiments that tell one mistake from another, so that the self-check can ask you the right question.

They carry no marks. No result here depends on a choice that the rules leave free.
"""

import numpy as np
from test_public import ENDS, FOUR, FOUR_Y, floats, passing_through, table

rng = np.random.default_rng(0)


def noise(n, d=1):
    return rng.uniform(-5, 5, (n, d)), rng.normal(1, 3, n)


def step(n, low, d=1, feature=0):
    """y jumps after the `low` lowest values of one feature."""
    X, y = noise(n, d)
    return X, y + 30 * (X[:, feature].argsort().argsort() >= low)


def described(stump, X):
    """A stump is known by what it predicts for these rows, and by whether it holds NaN."""
    predictions = [stump[2] if row[stump[0]] <= stump[1] else stump[3] for row in X]
    return np.append(predictions, [np.nan] * bool(np.isnan(floats(*stump)).any()))


def fitted(X, y, unit=1):
    return lambda fit_stump: described(fit_stump(X, y * unit), X) / unit


def boosted(X, y, rounds, rate):
    def probe(boost):
        start, kept, stumps = boost(X, y, rounds, rate)
        found = [described(stump, X) for stump in stumps]
        return start, kept, len(found) - rounds, found[:1], found[1:2], found[2:4]

    return probe


def wandering(count):
    """A model whose error goes up and down at random."""
    stumps = [(int(rng.integers(2)), *rng.uniform(-3, 3, 3).tolist()) for _ in range(count)]
    return (float(rng.uniform(-3, 5)), 0.6, stumps), *noise(5, 2)


def chosen(*cases):
    """A single count says little, so each probe has several."""
    return lambda best_rounds: [(count := best_rounds(*case), isinstance(count, int)) for case in cases]


def errors_of(*sizes, y=(0.0, 0.0)):
    return passing_through(*[(size, size) for size in sizes]), ENDS, np.array(y)


# On these, each way of scoring a gap has its own pattern of choices.
DISPUTED = [[6, 5, 6, 1, 0, 6, 8], [7, 3, 0, 9, 3, 9, 2], [9, 7, 2, 5, 7, 8, 4], [4, 7, 2, 2, 4, 6, 1]]
STEP_X, STEP_Y = step(6, 3)
PROBES = {
    "fit_stump": [
        *(fitted(*step(8, low)) for low in (1, 3, 4, 7)),
        *(fitted(*step(7, 3, d, feature)) for d, feature in [(2, 0), (2, 1), (3, 2), (4, 1)]),
        *(fitted(*noise(n)) for n in (6, 7, 8, 9, 10, 11, 12, 13, 14, 15)),
        *(fitted(table(range(7)), floats(*y)) for y in DISPUTED),
        *(fitted(*step(40, low)) for low in (13, 22)),
        fitted(np.sort(STEP_X, axis=0), np.sort(STEP_Y)),
        fitted(STEP_X * 1e-5 + 0.50021, STEP_Y),
        fitted(np.vstack([STEP_X, [[9000]]]), np.append(STEP_Y, 30)),
        fitted(STEP_X, STEP_Y, 1e10),
        fitted(STEP_X, STEP_Y, 2e-4),
        fitted(np.array([[-3], [-2], [-1], [0]]), floats(1, 2, 8, 9)),
        fitted(FOUR, np.array([1, 2, 8, 9])),
        fitted(table([1, 1, 1, 2, 2]), floats(0, 0, 9, 9, 8)),
        fitted(table([1, 1, 2, 2, 2]), floats(0, 1, 0, 9, 8)),
        fitted(table([3, 3, 3, 3], [1, 2, 3, 4]), floats(1, 2, 8, 9)),
        fitted(table([2, 2, 2]), floats(1, 2, 7)),
        fitted(table([5]), floats(3.5)),
        fitted(FOUR, floats(2.5, 2.5, 2.5, 2.5)),
        fitted(table([1, 1, 2, 2]), floats(0, 3, 3, 0)),
    ],
    "boost": [
        *(boosted(*noise(7), rounds, rate) for rounds, rate in [(4, 0.5), (3, 0.1), (3, 1.0), (1, 0.3), (0, 0.3)]),
        boosted(*step(9, 4, 2, 1), 2, 0.3),
        boosted(FOUR, np.array([1, 3, 8, 17]), 3, 0.3),
        boosted(FOUR.astype(int), FOUR_Y + 0.25, 2, 0.5),
        boosted(table([1, 2]), floats(1, 5), 4, 1.0),
        boosted(table([1, 2]), floats(3, 3), 2, 0.5),
    ],
    "best_rounds": [
        *(chosen(*(wandering(count) for _ in range(4))) for count in (3, 4, 6, 8, 10)),
        chosen(errors_of(9, 4, 1, -3, -7), errors_of(9, 1, -4, -8), errors_of(9, 7, 4, 1, -2, -5)),
        chosen(errors_of(1, 2, 3), errors_of(1, 5, 2, 4)),
        chosen(errors_of(3, 2, 1), errors_of(9, 7, 4, 2)),
        chosen(errors_of(3)),
        chosen(errors_of(5, 3, 4, 1, 2), errors_of(5, 6, 1, 2)),
        chosen(errors_of(5, 3, *range(4, 30), 1, 2)),
        chosen(errors_of(9e10, 1e10, 3e10)),
        chosen(errors_of(0.006, 0.004, 0.001, 0.005)),
        chosen(errors_of(0.9, 0.5, 0.1, 0.6, y=(0, 0)), errors_of(1.9, 1.4, 0.9, 0.3, y=(1, 1))),
    ],
}
