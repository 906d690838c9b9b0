"""Imports SciPy's entropy, then replaces the name with its own function."""
from scipy.stats import entropy

def entropy(y):
    p = np.bincount(y) / len(y)
    return -np.sum(p * np.log(p + 1e-15)) / np.log(2)
