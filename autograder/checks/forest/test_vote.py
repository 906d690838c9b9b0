import numpy as np
import pytest
from ballots import clear_wins, winners_of
from selfcheck import expect, for_each, numbers, require, show
from test_public import ballot


def two_classes(rng):
    return [clear_wins(rng, trees, rows, (0, 1)) for trees, rows in [(3, 4), (3, 4), (3, 40), (5, 40), (7, 30)]]


@pytest.mark.main
@for_each(two_classes, shrink="X")
def test_majority(vote, *, trees, X):
    """Each row gets the commonest of the trees' predictions."""
    expect(vote(trees, X), winners_of(trees, X))


def more_classes(rng):
    kinds = [(3, (0, 1, 2)), (3, (1, 4)), (4, (0, 1, 2, 3)), (7, (0, 2, 5, 11, 300))]
    yield from [clear_wins(rng, trees, 20, classes) for trees, classes in kinds]
    for place in range(3):  # One tree never names a winner.
        yield ballot(*np.roll([[0, 4], [1, 2], [1, 2]], place, axis=0).tolist())


@for_each(more_classes, shrink="X")
def test_classes(vote, *, trees, X):
    """It works for any classes, and the winner need not have half of the votes."""
    expect(vote(trees, X), winners_of(trees, X))


def sizes(rng):
    yield from [
        clear_wins(rng, trees, rows, (0, 1)) for trees, rows in [(1, 5), (3, 1), (1, 1), (5, 5), (4, 9), (2, 6)]
    ]
    trees, X = clear_wins(rng, 3, 5, (0, 1))
    yield trees, X[[0, 3, 3, 1, 0, 4, 2]]
    (few, many), X = ballot([0, 1], [1, 0])
    yield [few] * 110 + [many] * 260, X  # More votes than a byte can count.


@for_each(sizes, shrink="X")
def test_sizes(vote, *, trees, X):
    """It works for any number of trees and rows."""
    expect(vote(trees, X), winners_of(trees, X))


def test_ties(vote):
    """When classes tie, any one of them is right."""
    votes = [[1, 0, 4], [3, 2, 4], [1, 2, 2], [3, 0, 2]]
    got = vote(*ballot(*votes))
    winners = [sorted(set(column)) for column in np.transpose(votes).tolist()]
    wanted = f"one class from each of {show(winners)}"
    require(all(label in tied for label, tied in zip(numbers(got, (3,), wanted), winners)), wanted, got)
