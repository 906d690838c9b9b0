"""Tests the column again after overwriting some of it."""
def stump_predict(stump, X):
    j, cut, left, right = stump
    v = X[:, j].astype(float)
    v[v <= cut] = left
    v[v > cut] = right
    return v
