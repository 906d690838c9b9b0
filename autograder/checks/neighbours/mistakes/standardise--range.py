"""Divides by the range.

It looks as if the divisor is the highest value less the lowest. Which measure of spread does the lesson use?
Worth 55%.
"""


def standardise(X, train):
    spread = np.ptp(train, axis=0)
    return (X - train.mean(axis=0)) / np.where(spread == 0, 1, spread)
