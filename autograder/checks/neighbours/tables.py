"""Inputs for the nearest-neighbour checks."""

import numpy as np


def points(rng, n, d=2):
    """Rows with one decimal. No value comes twice in a column."""
    return np.column_stack([rng.choice(np.arange(-300, 300), n, replace=False) / 10 for _ in range(d)])


def labels(rng, n, classes=(0, 1)):
    """The classes about equally often, in no order."""
    return rng.permutation(np.resize(classes, n))


def squared_distances(X, row):
    return ((X - row) ** 2.0).sum(axis=-1)


def is_fair_to_standardise(train):
    """The lesson's promise: a column is a constant whole number, or has a spread of at least 0.1."""
    is_constant = (train == np.round(train[0])).all(axis=0)
    return (is_constant | (train.std(axis=0) > 0.1)).all()
