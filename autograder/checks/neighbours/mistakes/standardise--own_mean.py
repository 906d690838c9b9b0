"""Takes the mean from X.

It looks as if the mean is that of `X`. Which rows should it come from?
Worth 60%.
"""


def standardise(X, train):
    spread = train.std(axis=0)
    return (X - X.mean(axis=0)) / np.where(spread == 0, 1, spread)
