"""Uses the squared error.

It looks as if no logarithm is taken. Which loss does the lesson use?
Worth 25%.
"""


def log_loss(y, p):
    return np.mean((y - p) ** 2)
