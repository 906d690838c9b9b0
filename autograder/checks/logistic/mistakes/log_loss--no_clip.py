"""Takes the logarithm of 0.

It looks as if a p of exactly 0 or 1 reaches the logarithm. What is 0 times -inf?
Worth 75%.
"""


def log_loss(y, p):
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
