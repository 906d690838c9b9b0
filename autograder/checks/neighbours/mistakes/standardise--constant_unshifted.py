"""Leaves a constant column as it is.

It looks as if a column that is constant in `train` is passed over. Which of the two steps still applies to it?
Worth 80%.
"""


def standardise(X, train):
    spread = train.std(axis=0)
    return np.where(spread == 0, X, (X - train.mean(axis=0)) / np.where(spread == 0, 1, spread))
