import numpy as np
import pytest
from selfcheck import expect, for_each
from tables import labels
from test_public import LOSS_TOLERANCE, expect_mean_loss, sure_loss


def rows(rng, n):
    return labels(rng, n), rng.integers(2, 99, n) / 100


def same_loss(log_loss, reference, y, p):
    expect(log_loss(y, p), reference.log_loss(y, p), atol=LOSS_TOLERANCE)


@pytest.mark.main
@for_each(lambda rng: [rows(rng, n) for n in (3, 4, 7, 20)], shrink="y p")
def test_mean_loss(log_loss, reference, *, y, p):
    """It is the mean of -y ln(p) - (1 - y) ln(1 - p)."""
    same_loss(log_loss, reference, y, p)


def other_rows(rng):
    yield from [rows(rng, 1), rows(rng, 300)]
    yield np.array([1, 1, 1]), np.array([0.01, 0.01, 0.6])
    yield np.array([0, 0]), np.array([0.99, 0.5])
    yield np.array([0, 1]), np.array([0.01, 0.99])


@for_each(other_rows, shrink="y p")
def test_other_rows(log_loss, reference, *, y, p):
    """It works for any number of rows, for one class alone, and for p from 0.01 to 0.99."""
    same_loss(log_loss, reference, y, p)


def sure_and_right(rng):
    yield from [(np.array([label]), np.array([float(label)])) for label in (0, 1)]
    yield np.array([1, 0, 0, 1, 1]), np.array([1.0, rng.integers(30, 99) / 100, 0.0, 0.4, 1.0])


@for_each(sure_and_right)
def test_sure_and_right(log_loss, reference, *, y, p):
    """A sure, right row has no loss, and still counts in the mean."""
    same_loss(log_loss, reference, y, p)


def test_sure_and_wrong(log_loss, rng):
    """A sure, wrong row's own loss is finite and at least 13, and counts in the mean like any other."""
    own, p = [sure_loss(log_loss, label) for label in (0, 1)], rng.integers(10, 60) / 100
    expect_mean_loss(log_loss(np.array([1, 0, 0]), np.array([p, 1.0, 0.0])), [-np.log(p), own[0], 0])
    if max(own) < 1e300:  # The largest float is finite too, though two of them have no sum.
        got = log_loss(np.array([1, 1, 0, 1]), np.array([0.0, p, 1.0, 0.0]))
        expect_mean_loss(got, [own[1], -np.log(p), own[0], own[1]])
