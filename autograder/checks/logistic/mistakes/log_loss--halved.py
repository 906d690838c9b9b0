"""Halves the loss.

It looks as if the sum is divided by twice the number of rows. Does the formula have a half in it?
Worth 65%.
"""


def log_loss(y, p):
    p = np.clip(p, 1e-12, 1 - 1e-12)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)) / 2
