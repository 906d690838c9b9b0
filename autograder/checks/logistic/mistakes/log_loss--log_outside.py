"""Takes 1 - ln p for ln(1 - p).

It looks as if p is taken from 1 after the logarithm. What is the probability of class 0?
Worth 55%.
"""


def log_loss(y, p):
    p = np.clip(p, 1e-12, 1 - 1e-12)
    return -np.mean(y * np.log(p) + (1 - y) * (1 - np.log(p)))
