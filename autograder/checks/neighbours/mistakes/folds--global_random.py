"""Does not draw from rng.

It looks as if the random numbers come from somewhere else. Would two equal generators give the same groups?
Worth 75%.
"""


def folds(n, count, rng):
    return np.array_split(np.random.default_rng().permutation(n), count)
