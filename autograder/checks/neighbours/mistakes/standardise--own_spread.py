"""Takes the spread from X.

It looks as if the spread is that of `X`. Which rows should it come from?
Worth 60%.
"""


def standardise(X, train):
    spread = X.std(axis=0)
    return (X - train.mean(axis=0)) / np.where(spread == 0, 1, spread)
