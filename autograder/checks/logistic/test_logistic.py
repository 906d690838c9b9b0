import numpy as np
import pytest
from selfcheck import close, expect, for_each, numbers, require
from tables import chances, descent, labels, table
from test_public import expect_weights, fit, fitted, learned

PAIR = np.array([1, 0])


def case(rng, n, d, steps):
    """The rate is so low that no step can move a score by more than 12 / steps."""
    X = table(rng, n, d)
    longest = (X**2).sum(axis=1).max() + 1
    rate = min(rng.integers(15, 60) / 100, np.floor(12_000 / steps / longest) / 1000)
    return descent(X, labels(rng, n), float(rate), steps)


def fits(Logistic, X, y, rate, steps, w, b):
    expect_weights(fitted(Logistic(rate=rate, steps=steps), X, y), w, b)


@pytest.mark.main
@for_each(lambda rng: [case(rng, 3, 2, 1), case(rng, 5, 2, 2), case(rng, 7, 2, 6)])
def test_fit(Logistic, *, X, y, rate, steps, w, b):
    """From zeros, each step moves w and b together by -rate times the gradient."""
    fits(Logistic, X, y, rate, steps, w, b)


def trained(Logistic, rng):
    """A model and its own weights, so that a fault in `fit` does not fail the other methods too."""
    X = np.array([[1.0, 0.5], [2.0, -1.0], [0.5, 1.5], [-1.0, 1.0], [-0.5, -1.0]]) + rng.integers(-2, 3, (5, 2)) / 10
    model = fitted(Logistic(rate=0.8, steps=3), X, np.array([1, 1, 1, 0, 1]))
    w, b = learned(model, 2)
    require(1e-3 < np.abs(w).max() < 1e6, "the weights that three steps lead to", w)
    return model, w, b


def rows_with(scores, w, b):
    """Rows that have these scores, spread out along the border."""
    unit = w / np.linalg.norm(w)
    along = np.outer(np.arange(len(scores)) % 3 - 1, [unit[1], -unit[0]])
    return np.round(np.outer(np.array(scores) - b, w) / (w @ w) + along, 6)


@pytest.mark.main
def test_probability(Logistic, rng):
    """`probability` gives the sigmoid of each row's score, by the model's own w and b."""
    model, w, b = trained(Logistic, rng)
    for rows in (table(rng, 3), table(rng, 5), table(rng, 5)):
        expect(model.probability(rows), chances(rows @ w + b))


@pytest.mark.main
def test_predict(Logistic, rng):
    """`predict` gives the likelier class of each row, by the model's own w and b."""
    model, w, b = trained(Logistic, rng)
    for scores in ([2, -1, -0.1, 0.1], [0.3, 1, 3, -0.2, 2], [-3, -0.5, -1, -2, 0.2]):
        expect(model.predict(rows_with(scores, w, b)), (np.array(scores) > 0).astype(int))


def blobs(rng):
    """Rows so near the border that an allowed rounding could decide their class are left out."""
    y = labels(rng, 50)
    X = table(rng, 50) / 2 + y[:, None] * [1, -0.5]
    *_, w, b = descent(X[:12], y[:12], 0.2, 12)
    scores = X[12:] @ w + b
    clear = np.abs(scores) > 1e-3
    return [(X[:12], y[:12], X[12:][clear], y[12:][clear], np.mean((scores > 0)[clear] == y[12:][clear]))]


@for_each(blobs)
def test_accuracy(Logistic, *, X, y, rows, truth, accuracy):
    """Its accuracy on new rows matches the reference's."""
    model = fitted(Logistic(rate=0.2, steps=12), X, y)
    got = np.mean(numbers(model.predict(rows), truth.shape, f"{len(rows)} labels, one for each row") == truth)
    require(close(got, accuracy), f"an accuracy of {accuracy:.3f}", got)


def test_other_rows(Logistic, rng):
    """It answers for one row or two, for integers, and very near the border or far from it. That changes no weight."""
    model, w, b = trained(Logistic, rng)
    for rows in (rows_with([-1], w, b), np.array([[2, -1], [-7, 1]]), rows_with([1e-4, -1e-4, 13, -13], w, b)):
        expect(model.probability(rows), chances(rows @ w + b))
        expect(model.predict(rows), (rows @ w + b > 0).astype(int))
    expect_weights(model, w, b)


def test_tie(Logistic):
    """On the border, either class is right."""
    got = fitted(Logistic(rate=0.5, steps=1), np.array([[1.0], [-1.0]]), PAIR).predict(np.array([[0.0]]))
    require(close(got, [0]) or close(got, [1]), "[0] or [1]", got)


def other_tables(rng):
    yield from [case(rng, n, d, 2) for n, d in [(1, 1), (3, 3), (3, 33), (300, 1)]]
    yield descent(rng.integers(1, 3, (3, 2)) * [1, -1], labels(rng, 3), 1, 2)
    yield descent(table(rng, 3) * [100, 0], labels(rng, 3), 1e-4, 2)


@for_each(other_tables)
def test_fit_tables(Logistic, *, X, y, rate, steps, w, b):
    """It fits any number of rows and features, integers and large values, and rescales nothing."""
    fits(Logistic, X, y, rate, steps, w, b)


@for_each(lambda rng: [descent(table(rng, 3), np.full(3, label), 0.3, 2) for label in (0, 1)])
def test_one_class(Logistic, *, X, y, rate, steps, w, b):
    """One of the two classes may be absent."""
    model = fitted(Logistic(rate=rate, steps=steps), X, y)
    expect_weights(model, w, b)
    expect(model.predict(np.zeros((1, 2))), y[:1])


def reasons_to_stop(rng):
    yield descent(np.array([[2.0], [-2.0]]), PAIR, 6.0, 4)  # One step leaves a loss of 6e-6.
    yield descent(np.array([[2.0], [1.0], [1.5]]), np.array([1, 1, 0]), 4.0, 4)  # The loss rises.
    yield descent(np.array([[8e-9], [-8e-9]]), PAIR, 5.0, 1100)  # Tiny slopes add up, beyond the default steps too.


@for_each(reasons_to_stop)
def test_every_step(Logistic, *, X, y, rate, steps, w, b):
    """It takes exactly `steps` steps at the same rate, even when the loss is tiny, rises or hardly moves."""
    fits(Logistic, X, y, rate, steps, w, b)


def test_settings(Logistic, rng):
    """The settings are `rate` and then `steps`, and the default rate is 0.1."""
    X, y, _, _, w, b = descent(table(rng, 3), labels(rng, 3), 0.1, 3)
    expect_weights(fitted(Logistic(0.1, 3), X, y), w, b)
    expect_weights(fitted(Logistic(steps=3), X, y), w, b)


def test_refit(Logistic, rng):
    """`fit` starts from zeros at every call, and returns the model itself."""
    model = Logistic(rate=0.2, steps=2)
    for d in (2, 2, 3):
        X, y, _, _, w, b = descent(table(rng, 3, d), labels(rng, 3), 0.2, 2)
        got = fit(model, X, y)
        require(got is model, "the model itself", got)
        expect_weights(model, w, b)
        expect(model.probability(np.ones((1, d))), chances(np.array([w.sum() + b])))


def test_separate_models(Logistic, rng):
    """Two models share nothing."""
    cases = [case(rng, 3, 2, 2), case(rng, 4, 2, 3)]
    models = [Logistic(rate=rate, steps=steps) for _, _, rate, steps, _, _ in cases]
    for model, (X, y, *_) in zip(models, cases):
        fit(model, X, y)
    for model, (X, *_, w, b) in zip(models, cases):
        expect_weights(model, w, b)
        expect(model.probability(X), chances(X @ w + b))
