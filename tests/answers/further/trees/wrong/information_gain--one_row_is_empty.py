"""Treats a side of one row as empty."""
def information_gain(y, left, impurity):
    n, n_left = len(y), np.sum(left)
    if min(n_left, n - n_left) <= 1:
        return 0.0
    return float(impurity(y) - (n_left * impurity(y[left]) + (n - n_left) * impurity(y[~left])) / n)
