"""Leaves out the minus sign.

It looks as if the loss is negative. Which sign does the logarithm of a probability have?
Worth 65%.
"""


def log_loss(y, p):
    p = np.clip(p, 1e-12, 1 - 1e-12)
    return np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
