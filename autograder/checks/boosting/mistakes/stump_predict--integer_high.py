"""Cuts one side down when the other is an integer.

It looks as if the result takes its type from one side's value. What if that is 2, and the other is 0.5?
Worth 85%.
"""


def stump_predict(stump, X):
    column, cut, low, high = stump
    result = np.full(len(X), high)
    result[X[:, column] <= cut] = low
    return result
