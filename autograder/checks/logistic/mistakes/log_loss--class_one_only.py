"""Charges only the rows of class 1.

It looks as if a row of class 0 never has a loss. Where is the second term?
Worth 45%.
"""


def log_loss(y, p):
    p = np.clip(p, 1e-12, 1 - 1e-12)
    return -np.mean(y * np.log(p))
