import numpy as np
import pytest
from selfcheck import assume, expect, for_each
from tables import is_fair_to_standardise, points


def rescales(standardise, reference, X, train):
    assume(len(X))
    expect(standardise(X, train), reference.standardise(X, train), rtol=1e-6)


def known(rng, n, d=2):
    """Training rows whose columns each have their own mean and a spread above 1."""
    while (train := points(rng, n, d)).std(axis=0).min() < 2:
        pass
    return train


def ordinary(rng):
    return [(points(rng, n, d), known(rng, m, d)) for n, m, d in [(2, 3, 2), (2, 3, 2), (4, 6, 3), (12, 20, 4)]]


@pytest.mark.main
@for_each(ordinary, shrink="X")
def test_rescales(standardise, reference, *, X, train):
    """Each column loses the mean of that column of train, and is divided by its standard deviation."""
    rescales(standardise, reference, X, train)


def constant_columns(rng):
    for constants in [{0: 7}, {2: -4}, {1: 0}, {0: 1, 2: 1000}, {0: 3, 1: 3, 2: 5}]:
        train = known(rng, 3, 3)
        train[:, list(constants)] = list(constants.values())
        yield points(rng, 2, 3), train
    yield train, train.copy()
    yield points(rng, 2), np.array([[4.0, -2.0]])
    yield np.array([[2, 9], [7, 1]]), np.array([[1, 4], [4, 4]])


@for_each(constant_columns, shrink="X")
def test_constant_columns(standardise, reference, *, X, train):
    """A column that is constant in train is only shifted."""
    rescales(standardise, reference, X, train)


def integers(rng):
    X, train = rng.integers(-20, 20, (3, 2)), np.array([[0, 1], [1, 2], [1, 9]]) + rng.integers(-9, 9, 2)
    return [(X, train), (X, known(rng, 3)), (points(rng, 3), train), (X * 99_999, train * 99_999)]


@for_each(integers, shrink="X")
def test_integers(standardise, reference, *, X, train):
    """The result is never rounded, even when X or train holds integers."""
    rescales(standardise, reference, X, train)


def shapes(rng):
    for n, m, d in [(1, 4, 3), (1, 2, 1), (4, 3, 1), (3, 3, 3), (9, 2, 2), (2, 5, 15), (2, 300, 1), (150, 3, 1)]:
        yield points(rng, n, d), known(rng, m, d)
    yield (train := known(rng, 4)), train.copy()


@for_each(shapes, shrink="X")
def test_shapes(standardise, reference, *, X, train):
    """It works for any number of rows and features, and on the training rows themselves."""
    rescales(standardise, reference, X, train)


def special_values(rng):
    train = known(rng, 4)
    narrow = np.round(train / train.std(axis=0) * [0.11, 0.6], 3)
    yield narrow[:2] + 0.1, narrow
    yield narrow[:2] + 2000.1, narrow + 2000
    yield points(rng, 2) * 1e5, train * 1e5
    yield points(rng, 2) * 1e3 + 0.5, train
    yield points(rng, 1)[[0, 0, 0]], train
    yield points(rng, 2), train[[0, 0, 0, 1, 2, 3, 0]]
    yield np.array([[0.0, 1.0], [3.0, 0.0]]), np.array([[-3.0, 0.0], [3.0, 1.0], [0.0, 1.0]])


@for_each(special_values, shrink="X")
def test_special_values(standardise, reference, *, X, train):
    """Small spreads, large values, far rows, repeats and zeros all count like any others."""
    assume(is_fair_to_standardise(train))
    rescales(standardise, reference, X, train)
