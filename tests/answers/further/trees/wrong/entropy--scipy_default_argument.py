"""Reaches SciPy's entr through a default argument."""
from scipy import special

def entropy(y, term=special.entr):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(term(p).sum() / np.log(2))
