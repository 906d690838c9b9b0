"""Rescales by the minimum and range instead."""
def standardise(X, train):
    lo, hi = train.min(axis=0), train.max(axis=0)
    return (X - lo) / np.where(hi > lo, hi - lo, 1)
