"""Cuts predictions down when X holds integers.

It looks as if the result takes its type from X. What becomes of 0.5 in an array of integers?
Worth 80%.
"""


def stump_predict(stump, X):
    column, cut, low, high = stump
    return np.where(X[:, column] <= cut, low, high).astype(X.dtype)
