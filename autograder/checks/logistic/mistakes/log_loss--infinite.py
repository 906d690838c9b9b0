"""Lets a sure, wrong row cost infinity.

It looks as if the true class's probability reaches the logarithm even when it is 0. How can that loss stay finite?
Worth 80%.
"""


def log_loss(y, p):
    return -np.mean(np.log(np.where(y == 1, p, 1 - p)))
