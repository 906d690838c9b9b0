"""None of these calls the student's walk."""

import numpy as np
import pytest
from oracle import SLACK, may_be_leaf, node
from selfcheck import Failure, for_each, parts, require, show
from tables import any_tables, awkward_values, disputed, distinct, labels, no_split, slight_gain, whole
from test_public import question


def fault(tree, X, y, depth, place="the root"):
    """What is wrong with the first wrong node, in words. Every right tree passes, whatever its ties and thresholds."""
    here = node(X, y)
    if isinstance(tree, int):
        if tree not in here.commonest:
            return f"{place} is the leaf {tree}, but the commonest class of its rows is {here.commonest[0]}"
        return "" if may_be_leaf(X, y, depth, tree) else f"{place} is a leaf, though depth remains and a split helps"
    try:
        left, *children = question(tree, X)
    except Failure as failure:
        return f"at {place} the check {failure}"
    if depth <= 0:
        return f"{place} is a question, though the depth is used up"
    if here.is_pure:
        return f"{place} is a question, though its rows all have one class"
    if here.bar + SLACK < here.score(left):
        return f"the question at {place} scores {here.score(left):.4f} on its rows, where {here.bar:.4f} can be had"
    path = "" if place == "the root" else place + ", then "
    faults = (
        fault(child, X[rows], y[rows], depth - 1, f"{path or 'the node to the '}{side}")
        for child, rows, side in zip(children, (left, ~left), ("left", "right"))
    )
    return next(filter(None, faults), "")


def with_integers(tree):
    """Floats as leaves or features break one rule, which has its own check."""
    if isinstance(tree, list | tuple) and len(tree) == 4:
        return whole(tree[0]), tree[1], with_integers(tree[2]), with_integers(tree[3])
    return whole(tree)


def grown(grow, reference, X, y, depth, read=with_integers):
    tree = read(grow(X, y, depth))
    if why := fault(tree, X, y, depth):
        raise Failure(f"expected a tree like {show(reference.grow(X, y, depth))}, got {show(tree)}: {why}")
    return tree


def checkerboard(rng, n):
    """Four classes, one in each quarter of the plane."""
    X = distinct(rng, n)
    return X, (np.median(X, axis=0) < X) @ [1, 2]


@pytest.mark.main
@for_each(
    lambda rng: [(distinct(rng, n), labels(rng, n), depth) for n, depth in [(9, 1), (9, 1), (24, 2)]], shrink="X y"
)
def test_tree(grow, reference, *, X, y, depth):
    """Each node asks best_split's question for its own rows, until `depth` questions have been asked."""
    grown(grow, reference, X, y, depth)


def three_splits(rng):
    X, y = checkerboard(rng, 240)
    return [[(X[order[:40]], y[order[:40]], X[order[40:]], y[order[40:]]) for order in map(rng.permutation, [240] * 3)]]


def hits(tree, X, y):
    if isinstance(tree, int):
        return int((y == tree).sum())
    left = X[:, tree[0]] <= tree[1]
    return hits(tree[2], X[left], y[left]) + hits(tree[3], X[~left], y[~left])


@pytest.mark.main
@for_each(three_splits)
def test_accuracy(grow, reference, *, splits):
    """Its trees are sound, and predict new rows about as well as the reference's."""
    # Measured on 1,500 splits, trees from the least lucky percentile definition were 0.2 behind the reference's on
    # under 1 in 200. On all three, that is 1e-7. A single question is 0.4 behind.
    ours, theirs = [], []
    for X, y, new_X, new_y in splits:
        theirs.append(hits(grown(grow, reference, X, y, 2), new_X, new_y) / len(new_y))
        ours.append(hits(reference.grow(X, y, 2), new_X, new_y) / len(new_y))
    require(np.subtract(ours, theirs).min() <= 0.2, f"accuracies near {show(ours)} on three splits", theirs)


def depths(rng):
    yield distinct(rng, 5), np.array([0, 1, 1, 1, 0]), 0
    yield distinct(rng, 6), np.array([5, 0, 2, 2, 2, 9]), 0
    line = np.arange(18.0)[:, None]
    yield from [(line, np.arange(18), 3), (line, np.arange(18), 30)]


@for_each(depths, shrink="X y")
def test_depth(grow, reference, *, X, y, depth):
    """It keeps to any depth, from 0 up."""
    grown(grow, reference, X, y, depth)


def test_integers(grow, reference):
    """Leaves and features are integers."""
    grown(grow, reference, np.array([[1.0], [1.0], [3.0], [3.0]]), np.array([0, 0, 1, 1]), 1, read=lambda tree: tree)


@for_each(no_split, shrink="X y")
def test_no_split(grow, reference, *, X, y):
    """Where there is no split, it makes a leaf with the commonest class."""
    grown(grow, reference, X, y, 2)


def all_kinds(rng):
    yield from [(X, y, 3) for X, y in list(any_tables(rng))[1::2]]
    yield from [(X, y, 1) for X, y in [*awkward_values(rng), *disputed(), slight_gain()]]
    yield np.repeat([[0.0], [1.0]], [30, 14], axis=0), np.repeat([0, 0, 1], [30, 6, 8]), 1
    yield np.repeat([[0.0], [1.0]], [3, 2], axis=0), np.array([0, 0, 1, 1, 1]), 4
    # The first question changes no prediction, but the second does.
    yield np.repeat([[0.0, 0], [0, 1], [1, 0], [1, 1]], [6, 6, 5, 3], axis=0), np.repeat([0, 1], [17, 3]), 2


@for_each(all_kinds, shrink="X y")
def test_any_table(grow, reference, *, X, y, depth):
    """It works for any classes and values, and a row equal to the threshold goes left."""
    grown(grow, reference, X, y, depth)


@for_each([[0, 1], [0, 1, 1], [0, 0, 1], [0] * 19 + [1]])
def test_few_rows(grow, best_split, reference, *, y):
    """It asks best_split's question however few rows are left to tell apart."""
    X, y = np.array(y, dtype=float)[:, None], np.array(y)
    # Percentile definitions disagree on so few rows, so the student's own best_split decides.
    has_split = parts(best_split(X, y), 3, "(feature, threshold, score)")[0] is not None
    tree = grown(grow, reference, X, y, 1)
    require(not (has_split and isinstance(tree, int)), "a question, since best_split finds one", tree)
