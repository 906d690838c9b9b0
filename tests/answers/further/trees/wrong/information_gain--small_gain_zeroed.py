"""Reports gains under 0.01 as 0."""
def information_gain(y, left, impurity):
    n, n_left = len(y), np.sum(left)
    if n_left == 0 or n_left == n:
        return 0.0
    gain = float(impurity(y) - (n_left * impurity(y[left]) + (n - n_left) * impurity(y[~left])) / n)
    return gain if gain >= 0.01 else 0.0
