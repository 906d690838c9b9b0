"""The public checks: worked examples, and things that are true of every right answer.

The self-check cells run them, and so does `pytest` in this folder. The grader uses its own copy.
"""

import numpy as np
from numpy import array
from selfcheck import close, expect, for_each, number, numbers, parts, require

LOSS_TOLERANCE = 1e-3
LEAST_SURE_LOSS = 13
# The tables that the lesson works by hand.
TABLE, TABLE_LABELS = array([[2.0, 1.0], [0.0, 1.0], [1.0, 4.0]]), array([1, 0, 1])
LINE, LINE_LABELS = array([[2.0], [0.0], [-1.0]]), array([1, 1, 0])


@for_each(
    [
        (array([0.0, 2.0, -2.0]), [0.5, 0.8807971, 0.1192029]),
        (array([-0.5, 6.0, 1.0, -4.0]), [0.3775407, 0.9975274, 0.7310586, 0.0179862]),
    ]
)
def test_sigmoid_examples(sigmoid, *, z, p):
    """It gives 1 / (1 + e^-z) for each entry of an array."""
    expect(sigmoid(z), p)


@for_each(
    [
        (0.0, 0.5),
        (-2.0, 0.1192029),
        (3, 0.9525741),
        (array([2.0]), [0.8807971]),
        (array([0, 1, -3]), [0.5, 0.7310586, 0.0474259]),
    ]
)
def test_sigmoid_forms(sigmoid, *, z, p):
    """A number gives a number and an array an array, for floats and for integers."""
    expect(sigmoid(z), p)


@for_each(
    [(1000.0, 1), (-1000.0, 0), (array([-1000.0, -11.0, 0.0, 11.0, 1000.0]), [0.0, 1.67e-05, 0.5, 0.9999833, 1.0])]
)
def test_sigmoid_far_out(sigmoid, *, z, p):
    """For z up to ±1000 it is still right, with no error and no NaN."""
    expect(sigmoid(z), p)


@for_each(
    [
        (array([1, 0, 1]), array([0.8, 0.4, 0.1]), 1.0122),
        (array([0, 1]), array([0.5, 0.5]), 0.6931),
        (array([0, 0]), array([0.99, 0.3]), 2.4809),
        (array([1]), array([0.25]), 1.3863),
    ]
)
def test_log_loss_examples(log_loss, *, y, p, loss):
    """It is the mean of -y ln(p) - (1 - y) ln(1 - p)."""
    expect(log_loss(y, p), loss, atol=LOSS_TOLERANCE)


@for_each([(array([1, 0]), array([1.0, 0.0]), 0), (array([1, 1]), array([1.0, 0.5]), 0.3466)])
def test_log_loss_sure_and_right(log_loss, *, y, p, loss):
    """A sure, right row has no loss, and still counts in the mean."""
    expect(log_loss(y, p), loss, atol=LOSS_TOLERANCE)


def sure_loss(log_loss, label):
    """The loss of one row with this label, when the model is sure of the other."""
    what = f"a finite loss of at least {LEAST_SURE_LOSS}"
    loss = number(log_loss(array([label]), array([1.0 - label])), what)
    require(loss >= LEAST_SURE_LOSS - LOSS_TOLERANCE, what, loss)
    return loss


def expect_mean_loss(got, losses):
    mean = sum(losses) / len(losses)
    what = f"{mean:.5g}, the mean of the rows' own losses"
    require(close(got, mean, atol=LOSS_TOLERANCE, rtol=1e-6), what, got)


@for_each([1, 0])
def test_log_loss_sure_and_wrong(log_loss, *, label):
    """A sure, wrong row's own loss is finite and at least 13, and counts in the mean like any other."""
    own = sure_loss(log_loss, label)
    expect_mean_loss(log_loss(array([label, 1]), array([1.0 - label, 0.5])), [own, np.log(2)])


def expect_gradient(got, slopes):
    expect(tuple(parts(got, 2, "(dw, db)")), slopes, rtol=1e-6)


@for_each(
    [
        (TABLE, TABLE_LABELS, array([1.0, -1.0]), 1.0, ([-0.3730676, -1.0474637], -0.1666667)),
        (TABLE, array([0, 1, 0]), array([0.0, 0.0]), 0.0, ([0.5, 0.6666667], 0.1666667)),
        (TABLE, array([0, 0, 1]), array([-0.5, 0.2]), -0.4, ([-0.0206763, -0.4727585], 0.0522207)),
    ]
)
def test_gradient_examples(log_loss_gradient, *, X, y, w, b, slopes):
    """It gives (dw, db), the slopes of the mean log loss."""
    expect_gradient(log_loss_gradient(X, y, w, b), slopes)


@for_each(
    [
        (LINE, LINE_LABELS, array([0.3]), 0.1, ([-0.3712635], -0.118889)),
        (
            array([[1.0, -2.0, 3.0]]),
            array([0]),
            array([1.0, 1.0, 1.0]),
            0.0,
            ([0.8807971, -1.7615942, 2.6423912], 0.8807971),
        ),
        (TABLE[:2], array([1, 1]), array([0.5, -1.0]), 0.5, ([-0.3775407, -0.5], -0.5)),
        (array([[2, 1], [0, 1], [1, 4]]), TABLE_LABELS, array([1, -1]), 1, ([-0.3730676, -1.0474637], -0.1666667)),
        (array([[12.0], [-40.0]]), array([1, 1]), array([0.1]), 10.0, ([0.0493704], -0.0012431)),
        (array([[30.0], [50.0]]), array([0, 1]), array([0.1]), 0.0, ([14.1212906], 0.4729406)),
    ]
)
def test_gradient_other_tables(log_loss_gradient, *, X, y, w, b, slopes):
    """It works for any number of rows and features, for integers, and for large values."""
    expect_gradient(log_loss_gradient(X, y, w, b), slopes)


def fit(model, X, y):
    method = getattr(model, "fit", None)
    require(callable(method), "a model with a method `fit`", model)
    return method(X, y)


def fitted(model, X, y):
    """Whatever `fit` returns, since that is a rule of its own."""
    fit(model, X, y)
    return model


def learned(model, features):
    w = numbers(model.w, (features,), f"w to have shape ({features},), one finite weight for each feature")
    return w.copy(), number(model.b, "b to be one finite number")


def expect_weights(model, w, b):
    expect(model.w, w, rtol=1e-6)
    expect(model.b, b, rtol=1e-6)


@for_each(
    [
        (LINE, LINE_LABELS, 0.6, 1, [0.3], 0.1),
        (LINE, LINE_LABELS, 0.6, 2, [0.5227581], 0.1713334),
        (TABLE, TABLE_LABELS, 0.2, 5, [0.3447318, 0.3304477], 0.0365442),
    ]
)
def test_fit_examples(Logistic, *, X, y, rate, steps, w, b):
    """From zeros, each step moves w and b together by -rate times the gradient."""
    expect_weights(fitted(Logistic(rate=rate, steps=steps), X, y), w, b)


def test_new_rows(Logistic):
    """`probability` gives each row's probability of class 1, and `predict` its likelier class."""
    model = fitted(Logistic(rate=0.6, steps=2), LINE, LINE_LABELS)
    rows = array([[-2.0], [-0.33], [-0.32], [3.0]])
    expect(model.probability(rows), [0.2943847, 0.4997058, 0.5010127, 0.8506372])
    expect(model.predict(rows), [0, 0, 1, 1])
    expect(model.predict(array([[1]])), [1])


def test_fit_returns_self(Logistic):
    """`fit` returns the model itself."""
    model = Logistic(rate=0.6, steps=1)
    got = fit(model, LINE, LINE_LABELS)
    require(got is model, "the model itself", got)


def test_fit_again(Logistic):
    """`fit` starts from zeros at every call."""
    model = fitted(Logistic(rate=0.6, steps=1), LINE, 1 - LINE_LABELS)
    expect_weights(fitted(model, LINE, LINE_LABELS), [0.3], 0.1)


def test_two_models(Logistic):
    """Two models share nothing."""
    first, second = Logistic(rate=0.6, steps=1), Logistic(rate=1.2, steps=2)
    fit(first, LINE, LINE_LABELS)
    fit(second, LINE, 1 - LINE_LABELS)
    expect_weights(first, [0.3], 0.1)


@for_each(
    [
        (array([[2], [0], [-1]]), LINE_LABELS, 1, 1, [0.5], 0.1666667),
        (array([[0.000001], [-0.000001]]), array([1, 0]), 1.0, 20, [1e-05], 0.0),
    ]
)
def test_fit_other_tables(Logistic, *, X, y, rate, steps, w, b):
    """It works on integers, and takes every step however little that changes."""
    expect_weights(fitted(Logistic(rate=rate, steps=steps), X, y), w, b)


def test_defaults(Logistic):
    """The defaults are a rate of 0.1 and 1000 steps."""
    # One step first, which shows most faults a thousand times sooner.
    expect_weights(fitted(Logistic(steps=1), LINE, LINE_LABELS), [0.05], 0.0166667)
    expect_weights(fitted(Logistic(), LINE[1:], LINE_LABELS[1:]), [5.8327134], 2.7001862)
