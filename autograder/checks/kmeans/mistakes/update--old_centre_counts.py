"""Counts the old centre as one of the rows.

It looks as if each centre is held back by where it was. Which points belong in the mean?
"""


def update(X, labels, centres):
    return [np.vstack([X[labels == label], old]).mean(axis=0) for label, old in enumerate(centres)]
