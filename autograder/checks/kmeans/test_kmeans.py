import numpy as np
import pytest
from selfcheck import assume, close, for_each, require, show
from tables import creeping, every_run, points
from test_public import read, same, settled, still_moving


def seed_from(rng):
    return int(rng.integers(1, 10_000))


def ordinary(rng):
    """So many rows that a start hardly ever holds one twice. That is an edge rule, and must not fail these by luck."""
    return [(points(rng, n), k, seed_from(rng)) for n, k in [(80, 2), (80, 2), (100, 3)]]


@pytest.mark.main
@for_each(ordinary, shrink="X")
def test_settles(kmeans, *, X, k, seed):
    """It assigns and updates until nothing moves."""
    assume(k <= len(X))
    settled(kmeans(X, k, seed), X, k)


@pytest.mark.main
def test_stops(kmeans, rng):
    """It stops as soon as nothing moves."""
    X = points(rng, 3)
    _, _, rounds = settled(kmeans(X, 1), X, 1)
    require(rounds < 10, "a round or two, since a single centre moves only once", rounds)


@for_each(lambda rng: [(points(rng, n), k, seed_from(rng)) for n, k in [(6, 2), (10, 2), (20, 3), (30, 4)]], shrink="X")
def test_few_rows(kmeans, *, X, k, seed):
    """It settles on a few rows too."""
    assume(k <= len(X))
    settled(kmeans(X, k, seed), X, k)


def four_blobs(rng):
    """Two far pairs of blobs. Only a start with two rows on each side finds them, and neighbouring rows never do."""
    blobs = np.array([[0, 0], [0, 20], [0, 0], [200, 0], [0, 20], [0, 0], [0, 20], [200, 20]] * 2)
    return [blobs + points(rng, len(blobs)) / 10]


def inertia(X, labels, centres):
    return float(((X - centres[labels]) ** 2).sum())


@for_each(four_blobs)
def test_quality(kmeans, reference, *, X):
    """Its starts are random, so over many seeds it finds groups as tight as the reference's."""
    # Measured, at least 1 random start in 6 finds the four blobs. All 96 miss with a chance of (5/6)^96 = 3e-8.
    best = 1.01 * min(inertia(X, *read(reference.kmeans(X, 4, seed), X, 4)[:2]) for seed in range(12))
    found = np.inf
    for seed in range(96):
        found = min(found, inertia(X, *read(kmeans(X, 4, seed), X, 4)[:2]))
        if found <= min(best, 18 * len(X)):  # No row is over 3 from its blob's middle in either feature.
            return
    require(False, f"a sum of squared distances near {min(best, 18 * len(X)):.0f} for one of 96 seeds", found)


def tiny_tables(rng):
    # Five rows that are about equally far apart can settle in many ways, but from a start of rows in only a few.
    for make, k in [(lambda: points(rng, 6), 2), (lambda: np.round(np.eye(5) * 30 + points(rng, 5, 5) / 10, 2), 4)]:
        while not (runs := every_run(X := make(), k)):
            pass
        yield X, k, *runs
    slow = np.array([4.0, 16, 22, 26, 32, 45, 49, 54, 72, 92])[:, None] ** 2  # Most starts need four or five rounds.
    yield slow, 2, *every_run(slow, 2)


@for_each(tiny_tables)
def test_runs(kmeans, *, X, k, finals, counts):
    """It starts from k rows of X, and `rounds` counts the rounds that moved a centre, plus up to two."""
    for seed in range(8):
        _, centres, rounds = read(kmeans(X, k, seed), X, k)
        ends_there = abs(finals - sorted(centres.tolist())).max(axis=(1, 2)) <= 1e-6
        moves = counts[ends_there].tolist()
        require(moves, "centres that some start from the rows leads to", centres)
        require(any(0 <= rounds - count <= 2 for count in moves), f"{min(moves)} to {max(moves) + 2} rounds", rounds)


@for_each(lambda rng: [points(rng, 1), points(rng, 3), points(rng, 9)])
def test_start(kmeans, *, X):
    """The start has no row twice. So with as many centres as rows, no centre ever moves."""
    for seed in range(4):
        _, centres, rounds = settled(kmeans(X, len(X), seed), X, len(X))
        require(close(sorted(centres.tolist()), sorted(X.tolist())), "each row as a centre", centres)
        require(0 <= rounds <= 2, "0, 1 or 2 rounds", rounds)


@for_each(lambda rng: [(points(rng, 20), 0), (points(rng, 20), seed_from(rng))])
def test_seed(kmeans, *, X, seed):
    """The same seed gives the same result, and the seed matters."""
    first = read(kmeans(X, 8, seed), X, 8)
    again = read(kmeans(X, 8, seed) if seed else kmeans(X, 8), X, 8)
    require(same(first, again), f"the same as the last call with seed={seed}: {show(first)}", again)
    # Eight groups of twenty rows settle in hundreds of ways. Even at one chance in two, 25 repeats have 3e-8.
    varies = any(not same(first, read(kmeans(X, 8, seed + step), X, 8)) for step in range(1, 26))
    assert varies, "expected some of 25 other seeds to give another result, got the same from all"


def other_tables(rng):
    yield points(rng, 5), 1
    yield from [(points(rng, 12, d), k) for d, k in [(1, 2), (3, 2), (6, 5)]]
    yield (points(rng, 14) * 10).astype(int), 3
    yield points(rng, 20) * 1e4, 3


@for_each(other_tables, shrink="X")
def test_other_tables(kmeans, *, X, k):
    """It works for any k, any number of features, integers and large values."""
    assume(k <= len(X))
    settled(kmeans(X, k), X, k)


def even_rows(rng):
    # Every move is at least 0.0125 long, so a tolerance of 1e-4 never shows, even if it is on the squared move.
    # Spread over 36 features, such a move still shows a tolerance of 0.003 on each of them.
    line = np.arange(24.0)[:, None]
    yield from [line / 40, np.column_stack([np.zeros(24), line]), np.column_stack([line[::-1], np.zeros(24)])]
    yield np.tile(line / 200, 36)


@for_each(even_rows)
def test_small_moves(kmeans, *, X):
    """It goes on while any centre still moves, however little and in whichever direction."""
    for seed in range(6):
        settled(kmeans(X, 2, seed), X, 2)


def test_one_centre_rests(kmeans):
    """It goes on while any centre still moves, even when another has come to rest."""
    X = np.append(np.arange(16.0), [500, 500.5])[:, None]
    for seed in range(6):
        settled(kmeans(X, 3, seed), X, 3)


@for_each(lambda rng: [np.repeat(points(rng, 3), 3, axis=0), np.repeat(points(rng, 4), [6, 1, 1, 2], axis=0)])
def test_repeated_rows(kmeans, *, X):
    """An empty group stays or is re-seeded, and never yields NaN."""
    for seed in range(6):
        labels, centres, rounds = read(result := kmeans(X, 3, seed), X, 3)
        if rounds < 99:  # Re-seeding may keep a centre on the move until the last round.
            settled(result, X, 3)


def test_round_limit(kmeans):
    """It stops after round 100, and not before unless nothing moves."""
    X, longest = creeping(), 0
    for seed in range(60):
        if seed >= 14 and longest > 3:
            break
        labels, centres, rounds = read(kmeans(X, 2, seed), X, 2)
        require(rounds <= 102, "at most 100 rounds, plus up to two", rounds)
        if still_moving(X, labels, centres):
            require(rounds >= 99, "100 rounds, since the centres are still moving", rounds)  # 99 counts from 0.
            return
        longest = max(longest, rounds)
    # Even k-means++, which starts near the end of the chain, needs over 3 rounds from 6 starts in 10.
    # Even at 1 in 4, all 60 miss with a chance of 3e-8.
    require(longest > 3, "more rounds on these slowly settling rows", longest)
