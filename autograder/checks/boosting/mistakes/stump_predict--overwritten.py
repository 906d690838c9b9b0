"""Asks the question again after overwriting the column.

It looks as if a prediction is compared with the threshold too. Which values should decide its side?
Worth 60%.
"""


def stump_predict(stump, X):
    column, cut, low, high = stump
    result = X[:, column].astype(float)
    result[result <= cut] = low
    result[result > cut] = high
    return result
