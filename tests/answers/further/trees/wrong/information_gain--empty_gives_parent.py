"""Returns the parent's impurity when a side is empty."""
def information_gain(y, left, impurity):
    n, n_left = len(y), np.sum(left)
    if n_left == 0 or n_left == n:
        return impurity(y)
    return float(impurity(y) - (n_left * impurity(y[left]) + (n - n_left) * impurity(y[~left])) / n)
