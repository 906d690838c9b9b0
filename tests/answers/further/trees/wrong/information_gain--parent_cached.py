"""Caches the parent's impurity by its labels but not by the measure."""
PARENTS = {}

def information_gain(y, left, impurity):
    n, n_left = len(y), np.sum(left)
    if n_left == 0 or n_left == n:
        return 0.0
    parent = PARENTS.setdefault(tuple(y), impurity(y))
    return float(parent - (n_left * impurity(y[left]) + (n - n_left) * impurity(y[~left])) / n)
