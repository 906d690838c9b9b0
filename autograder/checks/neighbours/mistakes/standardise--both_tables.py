"""Lets X help to set the scale.

It looks as if the rows of both tables are pooled. Which alone should give the mean and the spread?
Worth 55%.
"""


def standardise(X, train):
    both = np.vstack([X, train])
    spread = both.std(axis=0)
    return (X - both.mean(axis=0)) / np.where(spread == 0, 1, spread)
