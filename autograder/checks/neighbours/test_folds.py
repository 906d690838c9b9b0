import pytest
from numpy.random import default_rng
from selfcheck import for_each, require
from test_public import balanced, dealt, mixes, read, repeats


def seeded(*sizes):
    return lambda rng: [(n, count, int(rng.integers(1, 10**6))) for n, count in sizes]


@pytest.mark.main
@for_each(seeded((6, 2), (9, 3), (7, 3), (20, 5), (30, 4)))
def test_every_row(folds, *, n, count, seed):
    """There are `count` groups, and each row is in exactly one."""
    dealt(folds(n, count, default_rng(seed)), n, count)


@pytest.mark.main
@for_each(seeded((40, 4)))
def test_random(folds, *, n, count, seed):
    """The groups are drawn at random."""
    seen = set()
    for step in range(30):  # Even with only two ways to deal, 30 draws are all alike with a chance of 2e-9.
        seen.add(frozenset(tuple(group.tolist()) for group in read(folds(n, count, default_rng(seed + step)), count)))
        if len(seen) > 1:
            return
    raise AssertionError("expected other groups from one of 30 other generators, got the same from all")


@for_each(seeded((5, 3), (6, 4), (7, 2), (9, 4), (11, 4), (12, 3), (13, 12), (29, 10), (50, 20), (303, 7)))
def test_sizes(folds, *, n, count, seed):
    """The groups' sizes differ by at most 1."""
    balanced(folds(n, count, default_rng(seed)), n, count)


@for_each(seeded((2, 2), (3, 2), (5, 5), (30, 30)))
def test_small_groups(folds, *, n, count, seed):
    """It works for any count from 2 to n, and the indices are integers."""
    balanced(got := folds(n, count, default_rng(seed)), n, count)
    require(all(group.dtype.kind == "i" for group in read(got, count)), "indices that are integers", got)


@for_each(seeded((4, 2), (4, 3), (6, 3), (7, 3), (24, 2)))
def test_mixed(folds, *, n, count, seed):
    """Any two rows can share a group."""
    mixes(folds, n, count, seed)


@for_each(seeded((24, 3), (60, 40)))
def test_generator(folds, *, n, count, seed):
    """Equal generators give equal groups."""
    repeats(folds, n, count, seed)
