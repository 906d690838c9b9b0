import pytest
from selfcheck import expect, for_each
from tables import ordinary, scales, shapes, special_values, with_integers
from test_public import RELATIVE


def same_as_the_reference(mse_gradient, reference, *case):
    expect(mse_gradient(*case), reference.mse_gradient(*case), rtol=RELATIVE)


@pytest.mark.main
@for_each(ordinary, shrink="X y")
def test_gradient(mse_gradient, reference, *, X, y, w, b):
    """It gives (dw, db): the slope of mse for each weight, and for b."""
    same_as_the_reference(mse_gradient, reference, X, y, w, b)


@for_each(shapes, shrink="X y")
def test_gradient_shapes(mse_gradient, reference, *, X, y, w, b):
    """It works for any number of rows and features."""
    same_as_the_reference(mse_gradient, reference, X, y, w, b)


@for_each(with_integers, shrink="X y")
def test_gradient_integers(mse_gradient, reference, *, X, y, w, b):
    """Nothing is rounded, even when some arguments hold integers."""
    same_as_the_reference(mse_gradient, reference, X, y, w, b)


@for_each(special_values, shrink="X y")
def test_gradient_special_values(mse_gradient, reference, *, X, y, w, b):
    """Zeros, repeated rows, constant columns and exact predictions count like any others."""
    same_as_the_reference(mse_gradient, reference, X, y, w, b)


@for_each(scales, shrink="X y")
def test_gradient_scales(mse_gradient, reference, *, X, y, w, b):
    """It works on very small errors and on large values."""
    same_as_the_reference(mse_gradient, reference, X, y, w, b)
