"""Swaps the sides."""
def stump_predict(stump, X):
    above = X[:, stump[0]] > stump[1]
    return above * stump[2] + ~above * stump[3]
