"""Weights each side by the other's size."""
def information_gain(y, left, impurity):
    n, n_left = len(y), np.sum(left)
    if n_left == 0 or n_left == n:
        return 0.0
    return float(impurity(y) - ((n - n_left) * impurity(y[left]) + n_left * impurity(y[~left])) / n)
