"""Sends a value equal to the threshold right.

It looks as if a row that lies on the threshold gets `right`. Which side does the rule give it?
Worth 80%.
"""


def stump_predict(stump, X):
    column, cut, low, high = stump
    return np.where(X[:, column] < cut, low, high)
