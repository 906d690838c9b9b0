"""Keeps p away from 0 but not from 1.

It looks as if 1 - p can still be 0. Is the upper end guarded, and by enough for a float to tell it from 1?
Worth 80%.
"""


def log_loss(y, p):
    p = np.clip(p, 1e-20, 1 - 1e-20)
    return -np.mean(np.log(np.where(y == 1, p, 1 - p)))
