"""Swaps the two sides.

It looks as if the low rows get `right`. Which rows should get `left`?
"""


def stump_predict(stump, X):
    column, cut, low, high = stump
    return np.where(X[:, column] <= cut, high, low)
