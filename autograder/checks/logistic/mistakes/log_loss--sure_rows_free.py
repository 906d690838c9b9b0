"""Lets a sure, wrong row off.

It looks as if rows with a p of 0 or 1 add nothing. What should being sure and wrong cost?
Worth 75%.
"""


def log_loss(y, p):
    losses = -(y * np.log(p) + (1 - y) * np.log(1 - p))
    return np.where(np.isfinite(losses), losses, 0).mean()
