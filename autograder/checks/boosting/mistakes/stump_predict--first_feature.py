"""Always asks about the first feature.

It looks as if column 0 is used for every stump. Which part of the stump names the column?
Worth 55%.
"""


def stump_predict(stump, X):
    column, cut, low, high = stump
    return np.where(X[:, 0] <= cut, low, high)
