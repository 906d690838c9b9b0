"""The public checks: worked examples, and things that are true of every right answer.

The self-check cells run them, and so does `pytest` in this folder. The grader uses its own copy.
"""

import numpy as np
from numpy import array
from selfcheck import Failure, close, expect, for_each, integer, number, parts, require, show


def error_rate(y):
    """The share of the labels that are not the commonest one."""
    labels = np.asarray(y).tolist()
    return 1 - max(map(labels.count, set(labels))) / len(labels) if labels else 0.0


def class_count(y):
    """How many different labels there are."""
    return len(set(np.asarray(y).tolist()))


def one_minus_cubes(y):
    """1 − Σp³, another measure of impurity."""
    labels = np.asarray(y).tolist()
    return 1 - sum((labels.count(label) / len(labels)) ** 3 for label in set(labels)) if labels else 0.0


def column(*values):
    return array(values)[:, None]


def table(*columns):
    return array(columns, dtype=float).T.copy()


@for_each([([0, 1], 0.5), ([0, 0, 0, 1], 0.375), ([1, 0, 0, 1], 0.5), ([0, 1, 0], 4 / 9)])
def test_gini_examples(gini, *, y, value):
    """The Gini impurity is 1 − Σp²."""
    expect(gini(array(y)), value)


@for_each([([0, 1, 2, 2], 0.625), ([0, 0, 3], 4 / 9), ([12, 1], 0.5)])
def test_gini_classes(gini, *, y, value):
    """It works for any number of classes, and a class may be absent."""
    expect(gini(array(y)), value)


@for_each([[1, 1, 1], [0]])
def test_gini_pure(gini, *, y):
    """Labels that are all the same have impurity 0."""
    expect(gini(array(y)), 0.0)


@for_each([([0, 1], 1.0), ([0, 0, 0, 1], 0.81127812), ([1, 0, 0, 1], 1.0), ([0, 1, 0], 0.91829583)])
def test_entropy_examples(entropy, *, y, value):
    """The entropy is −Σp·log₂p."""
    expect(entropy(array(y)), value)


@for_each([([0, 1, 2, 2], 1.5), ([0, 0, 3, 3], 1.0), ([12, 1], 1.0)])
def test_entropy_classes(entropy, *, y, value):
    """It works for any number of classes, and a class that is absent adds 0."""
    expect(entropy(array(y)), value)


@for_each([[1, 1, 1], [0]])
def test_entropy_pure(entropy, *, y):
    """Labels that are all the same have entropy 0."""
    expect(entropy(array(y)), 0.0)


def mask(text):
    return array([letter == "L" for letter in text])


@for_each(
    [
        ([0, 0, 1, 1], "LLRR", 0.5),
        ([0, 0, 1, 1], "LRRR", 0.25),
        ([0, 1, 0, 1, 0, 1, 1], "LRLRRRL", 1 / 7),
        ([0, 1, 0, 1], "LLRR", 0.0),
        ([0] * 100 + [1], "L" * 100 + "R", 1 / 101),
        ([2, 0, 2, 1, 1, 0], "LRLRRL", 1 / 3),
    ]
)
def test_gain_examples(information_gain, *, y, sides, gain):
    """The gain is the parent's impurity less the size-weighted mean of the two sides'."""
    expect(information_gain(array(y), mask(sides), error_rate), gain)


def test_gain_impurity(information_gain):
    """It measures with the function that it is given."""
    expect(information_gain(array([0, 1, 2, 2]), mask("LLRR"), class_count), 1.5)


@for_each(["LLL", "RRR"])
def test_gain_empty_side(information_gain, *, sides):
    """The gain is 0 when a side is empty."""
    expect(information_gain(array([0, 1, 1]), mask(sides), one_minus_cubes), 0.0)


def goes_left(X, feature, threshold):
    """Which rows a question sends left. It must send some each way."""
    feature = integer(feature, f"a feature: an integer from 0 to {X.shape[1] - 1}", X.shape[1])
    left = X[:, feature] <= number(threshold, "a number as the threshold")
    side = "left" if left.any() else "right"
    assert left.any() and not left.all(), (
        f"expected rows on both sides, got feature {feature} <= {show(threshold)}, which sends them all {side}"
    )
    return left


def is_split(got, X, feature, gap, value, word):
    """The threshold may sit anywhere in the gap."""
    got_feature, threshold, got_value = parts(got, 3, f"(feature, threshold, {word})")
    wanted = f"feature {feature}, a threshold from {gap[0]} up to just below {gap[1]}, and {word} {show(value)}"
    require(close(got_feature, feature) and close(got_value, value), wanted, got)
    require(gap[0] <= number(threshold, wanted) < gap[1], wanted, got)
    goes_left(X, got_feature, threshold)


# Each of the four percentiles falls within a run of equal values, so every right search tries the same splits.
STEPS = [1, 1, 1, 1, 2, 2, 2, 4, 4, 4, 8, 8, 8, 90, 90]


@for_each(
    [
        (column(1.0, 1.0, 3.0, 3.0), [0, 0, 1, 1], 0, (1, 3), 0.0),
        (table([1, 1, 1, 3, 3]), [0, 0, 1, 1, 1], 0, (1, 3), 4 / 15),
        (table([1, 1, 3, 3], [5, 7, 5, 7]), [0, 1, 0, 1], 1, (5, 7), 0.0),
        (table([0, 0, 0, 1, 1, 1], [0, 0, 1, 0, 1, 1]), [0, 0, 0, 1, 1, 1], 0, (0, 1), 0.0),
        (table([0, 0, 1, 0, 1, 1], [0, 0, 0, 1, 1, 1]), [0, 0, 0, 1, 1, 1], 1, (0, 1), 0.0),
    ]
)
def test_best_split_examples(best_split, *, X, y, feature, gap, score):
    """It finds the split whose two sides have the lowest size-weighted Gini impurity."""
    is_split(best_split(X, array(y)), X, feature, gap, score, "score")


@for_each([(1, 2), (2, 4), (4, 8), (8, 90)])
def test_best_split_percentiles(best_split, *, low, high):
    """It tries at least the 20th, 40th, 60th and 80th percentile of each feature."""
    X = table(STEPS[::-1])
    is_split(best_split(X, (X[:, 0] > low).astype(int)), X, 0, (low, high), 0.0, "score")


@for_each(
    [
        (table([5, 5, 5, 5], [0, 1, 0, 1], [-3, -3, -2, -2]), [0, 0, 1, 1], 2, (-3, -2), 0.0),
        (table([0.0011, 0.0011, 0.0012, 0.0012]), [0, 0, 1, 1], 0, (0.0011, 0.0012), 0.0),
        (column(0, 0, 0, 1, 1, 1), [0, 0, 2, 3, 3, 3], 0, (0, 1), 2 / 9),
        (table([0] * 11 + [1]), [0] * 11 + [1], 0, (0, 1), 0.0),
        (table([0] * 5 + [1] * 6), [0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 1], 0, (0, 1), 27 / 55),
    ]
)
def test_best_split_tables(best_split, *, X, y, feature, gap, score):
    """It works for any features, values and classes."""
    is_split(best_split(X, array(y)), X, feature, gap, score, "score")


@for_each([(table([1, 2, 3]), [1, 1, 1], 0.0), (table([4, 4, 4, 4]), [0, 0, 0, 1], 0.375), (table([4]), [0], 0.0)])
def test_best_split_none(best_split, *, X, y, impurity):
    """When no split lowers the impurity, it returns (None, None, gini(y))."""
    expect(best_split(X, array(y)), (None, None, impurity))


def no_float_leaf(node):
    if isinstance(node, float):
        hint = "A leaf is a class, so it is an integer. Where does yours become a float?"
        raise Failure(f"expected an integer as a leaf, got the float {show(node)}", hint, "Float leaves")


def question(node, X):
    """The parts of a node that is not a leaf, and which rows of X it sends left."""
    no_float_leaf(node)
    feature, threshold, left, right = parts(
        node, 4, "a leaf (an integer) or a question (feature, threshold, left, right)"
    )
    return goes_left(X, feature, threshold), left, right


def is_tree(got, X, tree):
    """Any threshold that parts the rows in the same way is right."""

    def matches(node, rows, part):
        no_float_leaf(node)
        if isinstance(part, int) or isinstance(node, int):
            return isinstance(node, int) and node == part
        left, *children = question(node, rows)
        fits = (left == (rows[:, part[0]] < part[1])).all()
        return fits and matches(children[0], rows[left], part[2]) and matches(children[1], rows[~left], part[3])

    wanted = f"the leaf {tree}, an integer" if isinstance(tree, int) else f"a tree like {show(tree)}"
    require(matches(got, X, tree), wanted, got)


def mirrored(tree):
    return tree if isinstance(tree, int) else (*tree[:2], mirrored(tree[3]), mirrored(tree[2]))


def numpy_leaves(tree):
    return isinstance(tree, list | tuple) and any(isinstance(part, np.integer) for part in tree[2:])


# Feature 0 sets class 0 apart. Among the other rows, feature 1 tells 1 from 2, and feature 2 finds the lone 3s.
NESTED = table([0] * 8 + [1] * 9, [0, 1] * 4 + [0] * 4 + [1] * 5, [0, 0, 1, 1] * 2 + [0, 0, 1, 1] + [0, 0, 0, 1, 1])
NESTED_CLASSES = array([0] * 8 + [1] * 4 + [2, 2, 2, 3, 3])


@for_each(
    [
        (table([1, 1, 3, 3]), [0, 0, 1, 1], 1, (0, 2, 0, 1)),
        (table([1, 1, 3, 3]), [1, 1, 0, 0], 1, (0, 2, 1, 0)),
        (table([1, 1, 1, 3, 3, 3]), [0, 2, 2, 5, 1, 1], 1, (0, 2, 2, 1)),
        (table([1, 1, 1, 1, 2, 2, 3, 3]), [0, 0, 0, 0, 1, 1, 2, 2], 2, (0, 1.5, 0, (0, 2.5, 1, 2))),
        (table([1] * 19 + [3]), [0] * 19 + [1], 1, (0, 2, 0, 1)),
        (table([1, 1, 2, 2, 3, 3, 3, 3]), [2, 2, 1, 1, 0, 0, 0, 0], 2, (0, 2.5, (0, 1.5, 2, 1), 0)),
    ]
)
def test_grow_examples(grow, *, X, y, depth, tree):
    """Each node asks best_split's question for its own rows, and a leaf is the commonest class of its rows."""
    is_tree(grow(X, array(y), depth), X, tree)


@for_each(
    [(0, 0), (1, (0, 0.5, 0, 1)), (2, (0, 0.5, 0, (1, 0.5, 1, 2))), (3, (0, 0.5, 0, (1, 0.5, 1, (2, 0.5, 2, 3))))]
)
def test_grow_depth(grow, *, depth, tree):
    """It asks `depth` questions on a path and no more, unless it runs out of splits."""
    is_tree(grow(NESTED, NESTED_CLASSES, depth), NESTED, tree)
    is_tree(grow(1 - NESTED, NESTED_CLASSES, depth), 1 - NESTED, mirrored(tree))


@for_each([(table([1, 2, 3]), [2, 2, 2], 2), (table([4, 4, 4, 4]), [0, 1, 1, 2], 1)])
def test_grow_no_split(grow, *, X, y, leaf):
    """Where there is no split, it makes a leaf with the commonest class."""
    is_tree(grow(X, array(y), 3), X, leaf)


def test_grow_leaves(grow, tip):
    """A leaf is an integer, Python's or NumPy's."""
    X, y = table([1, 1, 3, 3]), array([4, 4, 7, 7])
    is_tree(grow(X, y, 2), X, (0, 2, 4, 7))
    if grow.through(numpy_leaves)(X, y, 2):
        tip(
            "Your leaves are NumPy integers. That is right and costs no marks, but `isinstance(leaf, int)` is False "
            "for them, so a walk that tests for `int` will trip over your own trees. `int(...)` makes a plain one."
        )


TREE = (0, 2.5, 0, (1, -1.0, 1, 2))


@for_each([([1.0, 0.0], 0), ([2.7, -3.0], 1), ([2.7, -0.5], 2)])
def test_walk_examples(walk, *, row, leaf):
    """It follows the questions to a leaf."""
    expect(walk(TREE, array(row)), leaf)


@for_each([([2.5, 0.0], 0), ([3.0, -1.0], 1), ([2.50001, 0.0], 2)])
def test_walk_equal(walk, *, row, leaf):
    """A value equal to the threshold goes left, and one just above it goes right."""
    expect(walk(TREE, array(row)), leaf)


@for_each([0, 3])
def test_walk_leaf(walk, *, leaf):
    """The whole tree may be a single leaf."""
    expect(walk(leaf, array([1.0, 2.0])), leaf)


def test_walk_deep(walk):
    """It goes as deep as the tree does."""
    tree = 12
    for level in range(12):
        tree = (2, 1.0, tree, level)
    expect(walk(tree, array([5.0, 5.0, 0.0])), 12)


@for_each(
    [
        (table([1, 2, 3, 4]), [0, 0, 1, 1], 0, (2, 3), 0.5),
        (table([4, 1, 3, 2]), [0, 1, 0, 1], 0, (2, 3), 0.5),
        (table([1, 9, 2, 20, 3]), [0, 1, 0, 1, 1], 0, (2, 3), 0.4),
        (table([1, 2, 3, 4, 5], [1, 3, 2, 4, 5]), [0, 0, 1, 1, 1], 0, (2, 3), 0.4),
        (table([7, 7, 7, 7, 7], [1, 3, 2, 4, 5], [5, 4, 3, 2, 1]), [0, 0, 1, 1, 1], 2, (3, 4), 0.4),
        (table([1, 1, 1, 2, 2, 2, 2]), [0, 0, 0, 3, 3, 3, 2], 0, (1, 2), 3 / 7),
        (column(0, 0, 0, 1, 1, 1), [0, 0, 1, 1, 1, 1], 0, (0, 1), 1 / 6),
    ]
)
def test_scan_examples(scan_split, *, X, y, feature, gap, gain):
    """It finds the split with the highest information gain."""
    is_split(scan_split(X, array(y), error_rate), X, feature, gap, gain, "gain")


@for_each([0, 4, 10])
def test_scan_every_gap(scan_split, *, last):
    """It tries every gap between neighbouring values, however narrow, the first and the last too."""
    values = [0.0001 * step for step in range(11)] + [50.0]
    X, y = table(values), (np.arange(12) > last).astype(int)
    gain = min(last + 1, 11 - last) / 12
    is_split(scan_split(X, y, error_rate), X, 0, (values[last], values[last + 1]), gain, "gain")


@for_each([(table([1, 2, 3]), [1, 1, 1]), (table([4, 4, 4]), [0, 0, 1]), (table([4]), [0])])
def test_scan_none(scan_split, *, X, y):
    """When no split gains anything, it returns (None, None, 0.0)."""
    expect(scan_split(X, array(y), error_rate), (None, None, 0.0))
