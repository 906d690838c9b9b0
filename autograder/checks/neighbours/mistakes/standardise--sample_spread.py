"""Uses the spread with n − 1.

It looks as if the spread is a little too large. By what does `np.std` divide the sum of squares?
Worth 70%.
"""


def standardise(X, train):
    spread = train.std(axis=0, ddof=1)
    return (X - train.mean(axis=0)) / np.where(spread == 0, 1, spread)
