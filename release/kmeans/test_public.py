"""The public checks: worked examples, and things that are true of every right answer.

The self-check cells run them, and so does `pytest` in this folder. The grader uses its own copy.
"""

from itertools import islice, product

import numpy as np
from numpy import array
from selfcheck import close, expect, for_each, number, numbers, parts, require, show

LINE = array([[0.0, 0.0], [2.0, 0.0], [10.0, 3.0], [12.0, 5.0]])


@for_each(
    [
        (array([[0.0, 0.0], [4.0, 0.0], [1.0, 1.0]]), array([[0.0, 1.0], [5.0, 0.0]]), [0, 1, 0]),
        (array([[5.0, 1.0], [4.0, 0.0], [-1.0, 1.0]]), array([[0.0, 1.0], [5.0, 0.0]]), [1, 1, 0]),
        (LINE, array([[12.0, 6.0], [-1.0, 0.0], [9.0, 3.0]]), [1, 1, 2, 0]),
    ]
)
def test_assign_examples(assign, *, X, centres, labels):
    """Each row gets the index of its nearest centre."""
    expect(assign(X, centres), labels)


@for_each(
    [
        (array([[0.0, 0.0]]), array([[3.0, 0.0], [2.0, 2.0]]), [1]),
        (array([[0.0, 0.0]]), array([[3.0, 3.0], [4.0, 0.0]]), [1]),
        (array([[0.0, 0.0]]), array([[3.0, -3.0], [1.0, 1.0]]), [1]),
        (array([[0.0, 0.0]]), array([[0.003, 0.0], [0.002, 0.0]]), [1]),
        (array([[0.0, 0.0]]), array([[3e6, 0.0], [2e6, 0.0]]), [1]),
    ]
)
def test_assign_straight_line(assign, *, X, centres, labels):
    """Distance is Euclidean: the straight line, however short or long."""
    expect(assign(X, centres), labels)


@for_each(
    [
        (array([[1.0], [8.0], [9.0]]), array([[9.0], [0.0]]), [1, 0, 0]),
        (array([[0.0, 0.0, 9.0], [1.0, 1.0, 0.0]]), array([[0.0, 0.0, 0.0], [1.0, 1.0, 9.0]]), [1, 0]),
        (LINE, array([[1.0, 1.0]]), [0, 0, 0, 0]),
        (array([[1, 0], [5, 0]]), array([[1.9, 0.0], [0.8, 0.0]]), [1, 0]),
    ]
)
def test_assign_shapes(assign, *, X, centres, labels):
    """It works for any number of features and centres, and for integer rows."""
    expect(assign(X, centres), labels)


def test_assign_tie(assign):
    """When two centres are equally near, either is right."""
    got = assign(array([[0.0, 0.0]]), array([[9.0, 9.0], [1.0, 0.0], [-1.0, 0.0]]))
    require(close(got, [1]) or close(got, [2]), "[1] or [2]", got)


@for_each(
    [
        (LINE, array([0, 0, 1, 1]), array([[0.0, 0.0], [9.0, 9.0]]), [[1, 0], [11, 4]]),
        (LINE, array([1, 0, 1, 1]), array([[0.0, 0.0], [9.0, 9.0]]), [[2, 0], [22 / 3, 8 / 3]]),
        (LINE[[0, 0, 0, 3]], array([0, 0, 0, 0]), array([[1.0, 1.0]]), [[3, 1.25]]),
        (array([[-1.0, 2.0], [1.0, -2.0]]), array([0, 0]), array([[5.0, 5.0]]), [[0, 0]]),
    ]
)
def test_update_examples(update, *, X, labels, centres, moved):
    """Each new centre is the mean of the rows that have its label."""
    expect(update(X, labels, centres), moved)


@for_each(
    [
        (LINE[:2], array([0, 0]), array([[0.0, 0.0], [7.5, 7.0]]), [[1, 0], [7.5, 7]]),
        (LINE[:2], array([1, 2]), array([[7.5, 7.0], [1.0, 1.0], [3.0, 3.0]]), [[7.5, 7], [0, 0], [2, 0]]),
    ]
)
def test_update_empty_group(update, *, X, labels, centres, moved):
    """A centre with no points stays where it is."""
    expect(update(X, labels, centres), moved)


def test_update_integers(update):
    """A mean is never rounded, even when X and centres hold integers."""
    expect(update(array([[0, 0], [1, 3]]), array([0, 0]), array([[0, 0]])), [[0.5, 1.5]])


@for_each(
    [
        (array([[1.0], [2.0], [9.0]]), array([0, 0, 1]), array([[0.0], [8.0]]), [[1.5], [9]]),
        (array([[0.0, 0.0, 2.0], [2.0, 0.0, 4.0]]), array([0, 0]), array([[0.0, 0.0, 0.0]]), [[1, 0, 3]]),
    ]
)
def test_update_features(update, *, X, labels, centres, moved):
    """It works for any number of features."""
    expect(update(X, labels, centres), moved)


def read(result, X, k):
    """The three parts of what kmeans returns."""
    labels, centres, rounds = parts(result, 3, "(labels, centres, rounds)")
    labels = numbers(labels, (len(X),), f"{len(X)} labels, one for each row")
    require(set(labels.tolist()) <= set(range(k)), f"labels from 0 to {k - 1}", labels)
    centres = numbers(centres, (k, X.shape[1]), f"centres of shape {(k, X.shape[1])}, without NaN")
    require(number(rounds, "a number of rounds") % 1 == 0, "a whole number of rounds", rounds)
    return labels.astype(int), centres, int(rounds)


def still_moving(X, labels, centres):
    """What another round would change, in words. Empty if the result is final."""
    distances = np.sqrt(((X[:, None] - centres) ** 2).sum(axis=2))
    nearest = distances <= distances.min(axis=1, keepdims=True) + 1e-6
    for row in np.flatnonzero(~nearest[np.arange(len(X)), labels]):
        return f"row {show(X[row])} has label {labels[row]} but is nearer to centre {distances[row].argmin()}"
    stray = off_centre(X, labels, centres)
    if stray is None or any(off_centre(X, other, centres) is None for other in other_labels(X, nearest)):
        return ""
    return f"centre {stray} is not in the middle of its group"


def off_centre(X, labels, centres):
    """The first centre that is not the mean of its rows, or None."""
    pulls = np.zeros(centres.shape)
    np.add.at(pulls, labels, X - centres[labels])  # For each centre, the sum of the steps to its rows.
    is_off = abs(pulls).max(axis=1) > 1e-6 * np.bincount(labels, minlength=len(centres))
    return int(is_off.argmax()) if is_off.any() else None


def other_labels(X, nearest):
    """A row that is equally near two centres may have counted towards either, whichever label it has in the end."""
    _, first, kind = np.unique(X, axis=0, return_index=True, return_inverse=True)
    for choice in islice(product(*map(np.flatnonzero, nearest[first])), 4096):
        yield np.array(choice)[kind.ravel()]


def settled(result, X, k):
    labels, centres, rounds = read(result, X, k)
    why = still_moving(X, labels, centres)
    assert not why, f"expected a result that another round would not change, got {show(result)}, where {why}"
    return labels, centres, rounds


def same(first, second):
    return all(map(close, first, second))


@for_each([LINE, LINE * 3 + 1, array([[0.0, 0.0], [1.0, 0.0], [3.0, 1.0], [4.0, 0.0], [7.0, 1.0], [12.0, 0.0]])])
def test_kmeans_settles(kmeans, *, X):
    """It goes on until nothing moves."""
    for seed in range(4):
        settled(kmeans(X, 2, seed), X, 2)


@for_each([array([[x, 0.0] for x in range(24)]), np.arange(24.0)[:, None] / 40, np.arange(18).reshape(6, 3) ** 2])
def test_kmeans_other_tables(kmeans, *, X):
    """It settles on small values, integers and any number of features too."""
    for seed in range(4):
        settled(kmeans(X, 3, seed), X, 3)


def test_kmeans_start(kmeans):
    """It starts from k different rows of X. So with as many centres as rows, no centre ever moves."""
    X = array([[0.0, 0.0], [1.0, 5.0], [4.0, 1.0], [7.0, 7.0], [9.0, 2.0], [15.0, 3.0]])
    for seed in range(4):
        _, centres, rounds = read(kmeans(X, 6, seed), X, 6)
        require(close(sorted(centres.tolist()), X), "the six rows as centres", centres)
        require(0 <= rounds <= 2, "0, 1 or 2 rounds", rounds)


def test_kmeans_rounds(kmeans):
    """`rounds` counts the rounds that moved a centre, plus up to two."""
    _, _, rounds = settled(kmeans(LINE, 1), LINE, 1)
    require(1 <= rounds <= 3, "1, 2 or 3 rounds, since the one centre moves once", rounds)


def test_kmeans_seed(kmeans):
    """The same seed gives the same result, and the seed matters."""
    X = array([[x, x * x % 7] for x in range(14)], dtype=float)
    first, again = read(kmeans(X, 6, 0), X, 6), read(kmeans(X, 6, 0), X, 6)
    require(same(first, again), f"{show(first)} again", again)
    varies = any(not same(first, read(kmeans(X, 6, seed), X, 6)) for seed in range(1, 20))
    assert varies, "expected some of the seeds 0 to 19 to give different results, got the same from all"


def test_kmeans_repeated_rows(kmeans):
    """An empty group never yields NaN. Repeated rows often lead to one."""
    X = array([[0.0, 0.0]] * 4 + [[5.0, 0.0], [0.0, 9.0]])
    for seed in range(5):
        read(kmeans(X, 3, seed), X, 3)
