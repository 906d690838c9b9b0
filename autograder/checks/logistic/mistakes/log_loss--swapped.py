"""Swaps the two classes.

It looks as if p is taken as the probability of class 0. Which logarithm belongs to a row of class 1?
Worth 60%.
"""


def log_loss(y, p):
    p = np.clip(p, 1e-12, 1 - 1e-12)
    return -np.mean((1 - y) * np.log(p) + y * np.log(1 - p))
