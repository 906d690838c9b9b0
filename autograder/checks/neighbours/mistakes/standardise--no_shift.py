"""Does not subtract the mean.

It looks as if the columns are only divided. What should a value that equals the mean become?
Worth 50%.
"""


def standardise(X, train):
    spread = train.std(axis=0)
    return X / np.where(spread == 0, 1, spread)
