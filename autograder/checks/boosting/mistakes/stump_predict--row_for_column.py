"""Takes a row of X for a column.

It looks as if `feature` picks a row. Which axis of X holds the features?
Worth 50%.
"""


def stump_predict(stump, X):
    column, cut, low, high = stump
    return np.where(X[column] <= cut, low, high)
