"""Takes logarithms to base 10.

It looks as if the loss is off by a fixed factor. Which logarithm is ln?
Worth 65%.
"""


def log_loss(y, p):
    p = np.clip(p, 1e-12, 1 - 1e-12)
    return -np.mean(y * np.log10(p) + (1 - y) * np.log10(1 - p))
