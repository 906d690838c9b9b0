"""Ignores the impurity passed in and uses gini."""
def information_gain(y, left, impurity):
    n, n_left = len(y), np.sum(left)
    if n_left == 0 or n_left == n:
        return 0.0
    return float(gini(y) - (n_left * gini(y[left]) + (n - n_left) * gini(y[~left])) / n)
