"""Calls SciPy's cdist under another name."""
from scipy.spatial.distance import cdist as gaps

def assign(X, centres):
    return gaps(X, centres).argmin(axis=1)
