"""Gives the indices as floats.

It looks as if the indices passed through an array of floats. Can `X[2.0]` pick a row?
Worth 80%.
"""


def folds(n, count, rng):
    return np.array_split(rng.permutation(n).astype(float), count)
