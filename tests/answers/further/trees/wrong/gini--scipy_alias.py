"""Counts the classes with SciPy's crosstab under an alias."""
from scipy.stats.contingency import crosstab as tally

def gini(y):
    p = tally(y).count / len(y)
    return float(1 - np.sum(p ** 2))
