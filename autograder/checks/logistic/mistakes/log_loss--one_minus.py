"""Gives one term the wrong sign.

It looks as if rows of class 0 lower the loss. Does the minus sign reach both terms?
Worth 60%.
"""


def log_loss(y, p):
    p = np.clip(p, 1e-12, 1 - 1e-12)
    return np.mean(-y * np.log(p) + (1 - y) * np.log(1 - p))
