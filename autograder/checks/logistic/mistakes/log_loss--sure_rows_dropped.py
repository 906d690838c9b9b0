"""Leaves sure rows out of the mean.

It looks as if rows with a p of 0 or 1 are dropped. What should they cost, and how many rows is the mean over?
Worth 75%.
"""


def log_loss(y, p):
    unsure = (p > 0) & (p < 1)
    y, p = y[unsure], p[unsure]
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
