"""Gives every row the same side.

It looks as if the stump's question is never asked. What decides which side a row gets?
Worth 25%.
"""


def stump_predict(stump, X):
    column, cut, low, high = stump
    return np.full(len(X), high)
