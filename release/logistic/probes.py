"""Small experiments that tell one mistake from another, so that the self-check can ask you the right question.

They carry no marks. No result here depends on a choice that the rules leave free.
"""

import numpy as np
from numpy import array
from test_public import LEAST_SURE_LOSS, fitted, learned

X = array([[1.5, -0.7], [-0.4, 2.1], [0.9, 1.2], [-1.8, 0.3], [2.6, 0.8]])
y = array([1, 0, 1, 0, 1])
WHOLE = array([[3, -1], [0, 2], [1, 1], [-2, 1], [4, 2]])
NEW = array([[0.3, 1.1], [-2.0, 0.4], [1.7, -0.6]])
W = array([0.7, -0.4])


def rounded(places, *args):
    """Coarsely enough to hide where the answer clips."""
    return lambda function: np.round(np.asarray(function(*args), dtype=float), places)


def size_of(loss):
    if not np.isfinite(loss):
        return loss
    return ["negative", "none", "small", "large"][np.digitize(loss, [-0.1, 0.1, LEAST_SURE_LOSS])]


def sure(label, p):
    return lambda log_loss: size_of(log_loss(array([label]), array([p])))


def sure_row_is_averaged(log_loss):
    alone, among_two = log_loss(array([1]), array([0.0])), log_loss(array([1, 1]), array([0.0, 0.5]))
    return not (np.isfinite(alone) and alone > 1 and alone == among_two)


def gradient(*args):
    def probe(function):
        result = function(*args)
        return tuple(result) if isinstance(result, list) else result

    return probe


def weights(X, y, **settings):
    def probe(Logistic):
        model = fitted(Logistic(**settings), X, y)
        return model.w, model.b

    return probe


def trained(Logistic):
    return fitted(Logistic(rate=0.7, steps=3), X, y)


def returns_self(Logistic):
    model = Logistic(rate=0.7, steps=1)
    result = model.fit(X, y)
    return "itself" if result is model else type(result).__name__


def fits_again(Logistic):
    """How far w and b are from where the first fit left them."""
    model = trained(Logistic)
    w, b = np.copy(model.w), np.copy(model.b)
    model.fit(X, y)
    with np.errstate(invalid="ignore"):
        return model.w - w, model.b - b


def keeps_its_weights(Logistic):
    model = trained(Logistic)
    before = np.copy(model.w)
    Logistic(rate=0.7, steps=3).fit(X, 1 - y)
    return np.allclose(model.w, before)


def keeps_its_settings(Logistic):
    alone, model = np.copy(trained(Logistic).w), Logistic(rate=0.7, steps=3)
    Logistic(rate=0.2, steps=1)
    return np.allclose(fitted(model, X, y).w, alone)


def probabilities(rows):
    """Judged by the model's own weights, so that a fault in `fit` does not show here too."""

    def probe(Logistic):
        model = trained(Logistic)
        w, b = learned(model, 2)
        p = np.asarray(model.probability(rows), dtype=float)
        fits = p.shape == (len(rows),) and np.allclose(2 * p - 1, np.tanh((rows @ w + b) / 2), atol=2e-6)
        return "as its weights say" if fits else p

    return probe


def classes_at(*scores):
    """For rows that have these scores by the model's own weights."""

    def probe(Logistic):
        model = trained(Logistic)
        w, b = learned(model, 2)
        return model.predict(np.outer(array(scores) - b, w) / (w @ w)) if w.any() else "no border"

    return probe


PROBES = {
    "sigmoid": [
        *(rounded(6, z) for z in [array([0.3, 1.7]), array([-0.8, -2.4]), array([-1.1, 0.0, 3.2]), array([0.9])]),
        *(rounded(6, z) for z in [1.3, -0.6, 2, array([-1, 0, 2])]),
        *(rounded(5, z) for z in [1000.0, -1000.0, array([1000.0, 900.0]), array([-1000.0, -900.0])]),
    ],
    "log_loss": [
        rounded(3, y, array([0.9, 0.2, 0.35, 0.6, 0.7])),
        rounded(3, array([0, 1, 0]), array([0.85, 0.15, 0.3])),
        rounded(3, array([1, 1]), array([0.45, 0.8])),
        rounded(3, array([0, 0]), array([0.25, 0.65])),
        rounded(3, array([1]), array([0.3])),
        rounded(3, array([0]), array([0.4])),
        rounded(2, array([1, 0, 1]), array([1.0, 0.0, 0.4])),
        *(sure(label, p) for label in (0, 1) for p in (0.0, 1.0)),
        sure_row_is_averaged,
    ],
    "log_loss_gradient": [
        gradient(X, y, W, 0.3),
        gradient(X[:4], 1 - y[:4], -W, -0.8),
        gradient(X[:3], y[:3], W, 0.0),
        gradient(X[:2], y[:2], W, 0.5),
        gradient(X[:1], y[:1], W, 0.3),
        gradient(X[:, :1], y, W[:1], 0.3),
        gradient(WHOLE, y, W, 0.3),
        gradient(X, y, array([1, -1]), 1),
    ],
    "Logistic": [
        *(weights(X, y, rate=0.7, steps=steps) for steps in (1, 2, 6)),
        weights(X[:3, :1], y[:3], rate=0.3, steps=4),
        weights(WHOLE, y, rate=0.3, steps=2),
        weights(X, y, steps=2),
        weights(X[:2], y[:2], rate=0.01),
        weights(array([[1e-6], [-1e-6]]), y[:2], rate=1.0, steps=20),
        returns_self,
        fits_again,
        keeps_its_weights,
        keeps_its_settings,
        *(probabilities(rows) for rows in (NEW, NEW[:1], -X)),
        classes_at(-2, 3, -1),
        classes_at(-0.3, 0.3, 0.45, 0.55),
        classes_at(-0.01, 0.01),
        classes_at(2),
    ],
}
