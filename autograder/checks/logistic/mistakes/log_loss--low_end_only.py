"""Keeps p away from 0 but not from 1.

It looks as if 1 - p can still be 0. Is the upper end guarded, and by enough for a float to tell it from 1?
Worth 80%.
"""


def log_loss(y, p):
    p = np.maximum(p, 1e-12)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
