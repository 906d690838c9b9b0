"""The public checks: worked examples, and things that are true of every right answer.

The self-check cells run them, and so does `pytest` in this folder. The grader uses its own copy.
"""

from itertools import combinations

import numpy as np
from numpy import array
from numpy.random import default_rng
from selfcheck import close, expect, for_each, number, numbers, parts, require, show


def column(*values):
    """A table with one feature."""
    return array(values)[:, None]


@for_each(
    [
        (array([[6.0, 15.0]]), array([[1.0, 10.0], [5.0, 30.0]]), [[1.5, -0.5]]),
        (array([[1.0, 10.0], [5.0, 30.0]]), array([[1.0, 10.0], [5.0, 30.0]]), [[-1, -1], [1, 1]]),
        (column(0.0, 5.0, 42.0), column(0.0, 0.0, 0.0, 0.0, 10.0), [[-0.5], [0.75], [10]]),
        (array([[1.0, 1.0], [1.0, 2.0]]), array([[0.0, -3.0], [0.5, 3.0]]), [[3, 1 / 3], [3, 2 / 3]]),
    ]
)
def test_standardise_examples(standardise, *, X, train, scaled):
    """Each column loses the mean of that column of train, and is divided by its standard deviation."""
    expect(standardise(X, train), scaled, rtol=1e-6)


@for_each(
    [
        (array([[6.0, 15.0, 9.0]]), array([[1.0, 10.0, 7.0], [5.0, 30.0, 7.0]]), [[1.5, -0.5, 2]]),
        (array([[4.0, 1.0], [2.0, 5.0]]), array([[4.0, -2.0]]), [[0, 3], [-2, 7]]),
    ]
)
def test_standardise_constant_column(standardise, *, X, train, scaled):
    """A column that is constant in train is only shifted."""
    expect(standardise(X, train), scaled, rtol=1e-6)


def test_standardise_integers(standardise):
    """The result is never rounded, even when X and train hold integers."""
    expect(standardise(column(1, 5), column(0, 3)), [[-1 / 3], [7 / 3]], rtol=1e-6)


def indices(got, count, n):
    """`got` as a list of `count` indices into n rows."""
    found = numbers(got, (count,), f"a list or an array of {count} row {'index' if count == 1 else 'indices'}")
    require(found.dtype.kind == "i" and not isinstance(got[0], bool), "indices that are integers", got)
    require(found.min() >= 0 and found.max() < n, f"indices from 0 to {n - 1}", got)
    return found.tolist()


FOUR = array([[4.0, 5.0], [1.0, 3.0], [-2.0, 1.0], [1.0, 1.0]])
ORIGIN = array([0.0, 0.0])


@for_each(
    [
        (FOUR, array([2.0, 1.0]), 3, [3, 1, 2]),
        (FOUR, array([3.0, 5.0]), 2, [0, 1]),
        (FOUR, array([-2.0, 0.0]), 1, [2]),
    ]
)
def test_nearest_examples(nearest, *, X, row, k, order):
    """It gives the indices of the k nearest rows, the nearest first."""
    expect(got := nearest(X, row, k), order)
    indices(got, k, len(X))


@for_each([1, 1e-4, 1e6])
def test_nearest_straight_line(nearest, *, scale):
    """Distance is Euclidean: the straight line, however short or long."""
    X = array([[3.0, -3.0], [4.0, 0.0], [0.0, 3.0], [2.0, 2.0], [9.0, 1.0]]) * scale
    expect(nearest(X, ORIGIN, 4), [3, 2, 1, 0])


def test_nearest_equal_row(nearest):
    """A row of X that equals the row counts."""
    expect(nearest(FOUR, array([1.0, 1.0]), 3), [3, 1, 2])


@for_each(
    [
        (FOUR, array([2.0, 1.0]), 4, [3, 1, 2, 0]),
        (column(1, 2, 9), array([1.8]), 2, [1, 0]),
        (array([[0, 0, 9], [1, 1, 1], [1, 1, 0], [0, 0, 20]]), array([0, 0, 0]), 3, [2, 1, 0]),
    ]
)
def test_nearest_shapes(nearest, *, X, row, k, order):
    """It works for k up to len(X), for any number of features, and for integers."""
    expect(nearest(X, row, k), order)


def test_nearest_tie(nearest):
    """Rows that are equally near may come in either order, but no index comes twice."""
    got = nearest(array([[9.0, 9.0], [1.0, 0.0], [-1.0, 0.0], [0.0, 2.0]]), ORIGIN, 3)
    require(close(got, [1, 2, 3]) or close(got, [2, 1, 3]), "[1, 2, 3] or [2, 1, 3]", got)


def test_nearest_long_table(nearest):
    """The nearest comes first in a long table too."""
    # np.argpartition promises no order, but happens to sort a short array.
    values = np.arange(300) * 77 % 300  # The value v is in row v * 113 % 300.
    expect(nearest(values[:, None] * 1.0, array([-1.0]), 280), np.arange(280) * 113 % 300)


# Seen from (0, 0), the labels come in the order 1, 0, 0, 1, 1, 0, 0, 0.
RINGS = array([[0.0, -4.0], [0.5, 0.0], [6.0, 1.0], [0.0, 2.0], [-5.0, 0.0], [-3.0, 0.0], [5.0, 5.0], [-6.0, 5.0]])
RING_CLASSES = array([1, 1, 0, 0, 1, 0, 0, 0])
NEW = array([[0.0, 0.0]])


@for_each(
    [
        (NEW, 3, [0]),
        (NEW, 1, [1]),
        (NEW, 5, [1]),
        (NEW, 7, [0]),
        (array([[5.0, 4.0], [0.0, -3.0], [-5.0, 4.0]]), 1, [0, 1, 0]),
    ]
)
def test_knn_examples(knn, *, rows, k, labels):
    """Each row gets the commonest class among its k nearest, and each of those has one vote."""
    expect(knn(RINGS, RING_CLASSES, rows, k), labels)


@for_each(
    [
        (column(1.0, 2.0, 4.0, 7.0, 9.0), array([1, 0, 2, 2, 0]), column(2.2), 4, [2]),
        (column(1.0, 2.0, 3.0, 4.0, 5.0), array([0, 3, 12, 12, 7]), column(0.0), 5, [12]),
        (column(1.0, 2.0, 3.0, 4.0, 5.0), array([1, 4, 2, 1, 3]), column(6.0), 5, [1]),
    ]
)
def test_knn_classes(knn, *, X, y, rows, k, labels):
    """It works for any number of classes, and a class may be absent."""
    expect(knn(X, y, rows, k), labels)


@for_each(
    [
        (array([[3.0, 0.0], [2.0, 2.0]]), NEW, [1]),
        (array([[3.0, 3.0], [4.0, 0.0]]), NEW, [1]),
        (array([[0.0, 9.0], [2.0, 0.0], [0.0, 90.0]]), NEW, [1]),
        (array([[1, 0], [2, 0]]), array([[1.8, 0.0]]), [1]),
        (array([[0.0, 0.0, 9.0], [1.0, 1.0, 0.0]]), array([[0.0, 0.0, 0.0]]), [1]),
        (array([[1.0, 0.0], [0.0, 0.0]]), NEW, [1]),
    ]
)
def test_knn_distance(knn, *, X, rows, labels):
    """Distance is Euclidean, on all the features just as they come, and an equal row counts."""
    expect(knn(X, np.arange(len(X)) % 2, rows, 1), labels)


def test_knn_repeated_rows(knn):
    """Each copy of a repeated row has a vote, and exactly k rows vote."""
    expect(knn(column(1.0, 1.0, 2.0, 2.0, 2.0), array([1, 1, 0, 0, 0]), column(0.0), 3), [1])


def test_knn_tie(knn):
    """When classes tie for the most votes, either is right."""
    got = knn(column(1.0, 2.0, 4.0, 7.0, 9.0), array([1, 0, 2, 2, 0]), column(1.2), 5)
    require(close(got, [0]) or close(got, [2]), "[0] or [2]", got)


def read(got, count):
    """What folds returns, as a sorted array for each group."""
    groups = []
    for group in parts(got, count, f"a list of {count} groups"):
        group = list(group) if isinstance(group, set | frozenset) else group
        is_sequence = isinstance(group, list | tuple | range) or getattr(group, "ndim", 0) == 1
        require(is_sequence, "a list or an array of row indices as each group", got)
        groups.append(np.sort(numbers(group, (len(group),), "row indices in each group")))
    return groups


def dealt(got, n, count):
    """The groups, which must hold every row once."""
    groups = read(got, count)
    require(close(np.sort(np.concatenate(groups)), np.arange(n)), f"each of 0 to {n - 1} in exactly one group", got)
    return groups


def balanced(got, n, count):
    sizes = [len(group) for group in dealt(got, n, count)]
    require(max(sizes) - min(sizes) <= 1, "sizes that differ by at most 1", sizes)


def never_together(folds, n, count, seeds):
    """The pairs of rows that share a group for none of the seeds."""
    apart = set(combinations(range(n), 2))
    for seed in seeds:
        for group in read(folds(n, count, default_rng(seed)), count):
            apart -= set(combinations(group.tolist(), 2))
        if not apart:
            break
    return sorted(apart)


def mixes(folds, n, count, first_seed=0):
    # In these checks two rows meet in 1 shuffle of 10 or more. One of 500 pairs misses 250 times with a chance of 2e-9.
    for one, other in never_together(folds, n, count, range(first_seed, first_seed + 250)):
        raise AssertionError(f"expected rows {one} and {other} to share a group for one of 250 generators, got none")


def repeats(folds, n, count, seed):
    first, again = (read(folds(n, count, default_rng(seed)), count) for _ in range(2))
    require(all(map(close, first, again)), f"{show(first, 120)} again, from an equal generator", again)


@for_each([(6, 3), (8, 3), (4, 2), (3, 3)])
def test_folds_every_row(folds, *, n, count):
    """There are `count` groups, and each row is in exactly one."""
    dealt(folds(n, count, default_rng(0)), n, count)


@for_each([(8, 3), (9, 4), (6, 5), (23, 6)])
def test_folds_sizes(folds, *, n, count):
    """The groups' sizes differ by at most 1."""
    balanced(folds(n, count, default_rng(1)), n, count)


def test_folds_integers(folds):
    """The indices are integers."""
    got = folds(5, 2, default_rng(0))
    require(all(group.dtype.kind == "i" for group in read(got, 2) if len(group)), "indices that are integers", got)


@for_each([(6, 2), (3, 2)])
def test_folds_mixed(folds, *, n, count):
    """Any two rows can share a group."""
    mixes(folds, n, count)


def test_folds_generator(folds):
    """Equal generators give equal groups."""
    repeats(folds, 20, 4, 0)


def groups(*lists):
    return [array(each) for each in lists]


def one_of(got, mean, share):
    """The mean of the parts' accuracies, or the share of all rows that were right."""
    if close(mean, share):
        expect(got, mean)
    else:
        require(close(got, mean) or close(got, share), f"{show(mean)} or {show(share)}", got)
    number(got)


SIX = array([[8.0, 10], [11, 30], [4, 60], [7, 0], [5, 70], [0, 40]])
NINE = array([[8.0, 80], [5, 110], [3, 100], [6, 50], [2, 40], [0, 0], [11, 70], [4, 60], [1, 90]])
SEVEN = array([[6.0, 80], [3, 50], [9, 40], [5, 110], [4, 0], [2, 100], [10, 10]])
UNEVEN = SEVEN, array([2, 0, 2, 0, 0, 2, 2]), 3, groups([4], [5, 6], [1, 2, 3, 0])


@for_each(
    [
        (array([[0.0, 0], [2, 20], [0, 14], [4, 18]]), array([0, 1, 0, 1]), 1, groups([0, 1], [2, 3]), 1.0),
        (SIX, array([1, 1, 1, 0, 0, 0]), 1, groups([3, 5], [2, 0], [4, 1]), 1 / 6),
        (NINE, array([1, 0, 1, 0, 1, 0, 0, 0, 1]), 3, groups([1, 8, 5], [6, 2, 4], [7, 0, 3]), 1 / 3),
    ]
)
def test_cross_validate_examples(cross_validate, *, X, y, k, parts, accuracy):
    """It predicts each part from all the other rows, standardised, and gives the accuracy."""
    one_of(cross_validate(X, y, k, parts), accuracy, accuracy)


def test_cross_validate_no_leak(cross_validate):
    """Both sides are standardised by the other rows alone, so a far row cannot change the scale while it is held."""
    X = array([[7.0, 50], [10, 110], [3, 40], [4, 80], [2, 100], [90, 70]])
    one_of(cross_validate(X, array([1, 0, 1, 0, 0, 1]), 1, groups([3, 5, 4], [1, 0, 2])), 1 / 3, 1 / 3)


def test_cross_validate_uneven_parts(cross_validate):
    """Parts may differ in size."""
    one_of(cross_validate(*UNEVEN), 1 / 3, 3 / 7)


def test_cross_validate_constant_column(cross_validate):
    """A constant column changes nothing, and X may hold integers."""
    X = np.column_stack([SIX, np.full(6, 4)]).astype(int)
    one_of(cross_validate(X, array([1, 1, 1, 0, 0, 0]), 1, groups([3, 5], [2, 0], [4, 1])), 1 / 6, 1 / 6)
