"""Adds up the losses.

It looks as if the loss grows with the number of rows. Is it their sum or their mean?
Worth 65%.
"""


def log_loss(y, p):
    p = np.clip(p, 1e-12, 1 - 1e-12)
    return -np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))
