"""Lets one sure, wrong row decide the whole loss.

It looks as if a fixed number is returned as soon as one row is sure and wrong. What became of the other rows?
Worth 80%.
"""


def log_loss(y, p):
    if (p == 1 - y).any():
        return 100.0
    p = np.clip(p, 1e-12, 1 - 1e-12)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
