"""Returns None when the right side is empty."""
def information_gain(y, left, impurity):
    n, n_left = len(y), np.sum(left)
    if n_left == n:
        return
    if n_left == 0:
        return 0.0
    return float(impurity(y) - (n_left * impurity(y[left]) + (n - n_left) * impurity(y[~left])) / n)
