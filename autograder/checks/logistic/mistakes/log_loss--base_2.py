"""Takes logarithms to base 2.

It looks as if the loss is off by a fixed factor. Which logarithm is ln?
Worth 65%.
"""


def log_loss(y, p):
    p = np.clip(p, 1e-12, 1 - 1e-12)
    return -np.mean(y * np.log2(p) + (1 - y) * np.log2(1 - p))
