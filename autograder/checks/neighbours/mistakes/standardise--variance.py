"""Divides by the variance.

It looks as if the divisor is the mean squared distance. What turns that into a spread?
Worth 60%.
"""


def standardise(X, train):
    spread = train.var(axis=0)
    return (X - train.mean(axis=0)) / np.where(spread == 0, 1, spread)
