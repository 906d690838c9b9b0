"""Measures the parent with entropy whatever the impurity."""
def information_gain(y, left, impurity):
    n, n_left = len(y), np.sum(left)
    if n_left == 0 or n_left == n:
        return 0.0
    return float(entropy(y) - (n_left * impurity(y[left]) + (n - n_left) * impurity(y[~left])) / n)
