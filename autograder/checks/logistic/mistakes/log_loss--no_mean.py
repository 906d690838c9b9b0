"""Returns a loss for each row.

It looks as if the rows' losses are never brought together. How do they become one number?
Worth 60%.
"""


def log_loss(y, p):
    p = np.clip(p, 1e-12, 1 - 1e-12)
    return -(y * np.log(p) + (1 - y) * np.log(1 - p))
