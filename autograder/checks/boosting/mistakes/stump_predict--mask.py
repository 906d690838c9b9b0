"""Returns the side instead of its prediction.

It looks as if the result only says which way each row goes. What does the stump predict there?
Worth 35%.
"""


def stump_predict(stump, X):
    column, cut, low, high = stump
    return X[:, column] <= cut
