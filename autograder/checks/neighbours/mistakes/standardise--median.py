"""Subtracts the median.

It looks as if the middle value is subtracted. Which average does the lesson use?
Worth 60%.
"""


def standardise(X, train):
    spread = train.std(axis=0)
    return (X - np.median(train, axis=0)) / np.where(spread == 0, 1, spread)
