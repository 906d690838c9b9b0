import pytest
from selfcheck import expect, for_each
from tables import integers, ordinary, scales, shapes, special_values, with_integers
from test_public import RELATIVE


def same_as_the_reference(mse, reference, *case):
    expect(mse(*case), reference.mse(*case), rtol=RELATIVE)


@pytest.mark.main
@for_each(ordinary, shrink="X y")
def test_loss(mse, reference, *, X, y, w, b):
    """It is the mean of the squared errors."""
    same_as_the_reference(mse, reference, X, y, w, b)


@for_each(shapes, shrink="X y")
def test_loss_shapes(mse, reference, *, X, y, w, b):
    """It works for any number of rows and features."""
    same_as_the_reference(mse, reference, X, y, w, b)


@for_each(with_integers, shrink="X y")
def test_loss_integers(mse, reference, *, X, y, w, b):
    """Nothing is rounded, even when some arguments hold integers."""
    same_as_the_reference(mse, reference, X, y, w, b)


@for_each(special_values, shrink="X y")
def test_loss_special_values(mse, reference, *, X, y, w, b):
    """Zeros, repeated rows, constant columns and exact predictions count like any others."""
    same_as_the_reference(mse, reference, X, y, w, b)


@for_each(scales, shrink="X y")
def test_loss_scales(mse, reference, *, X, y, w, b):
    """It works on very small errors and on large values."""
    same_as_the_reference(mse, reference, X, y, w, b)


def test_large_errors(mse, reference, rng):
    """It works on very large errors, of integers too."""
    same_as_the_reference(mse, reference, integers(rng, 3, 2), integers(rng, 3) * 1_000_000, integers(rng, 2), 2)
