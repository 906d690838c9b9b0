"""Keeps p away from 1 but not from 0.

It looks as if p can still be 0 inside the logarithm. Are both ends guarded?
Worth 80%.
"""


def log_loss(y, p):
    p = np.minimum(p, 1 - 1e-12)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
