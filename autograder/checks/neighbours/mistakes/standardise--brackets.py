"""Divides before it subtracts.

It looks as if only the mean is divided by the spread. Which of `-` and `/` does Python do first?
Worth 60%.
"""


def standardise(X, train):
    spread = train.std(axis=0)
    return X - train.mean(axis=0) / np.where(spread == 0, 1, spread)
