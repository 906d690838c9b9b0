"""Cuts the result down to integers.

It looks as if the result has the type of `X`. What happens to 0.5 in an array of integers?
Worth 80%.
"""


def standardise(X, train):
    spread = train.std(axis=0)
    return ((X - train.mean(axis=0)) / np.where(spread == 0, 1, spread)).astype(X.dtype)
