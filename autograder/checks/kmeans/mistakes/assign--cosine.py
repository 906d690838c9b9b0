"""Compares directions instead of distances.

It looks as if only the angle between a row and a centre counts. Which distance does the lesson use?
Worth 40%.
"""


def assign(X, centres):
    return (X @ centres.T / np.linalg.norm(centres, axis=1)).argmax(axis=1)
