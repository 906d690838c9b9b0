"""Clips p by too much.

It looks as if a sure, wrong row costs less than 13. What is minus the logarithm of the amount that you clip by?
Worth 80%.
"""


def log_loss(y, p):
    p = np.clip(p, 1e-4, 1 - 1e-4)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
