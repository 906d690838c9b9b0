"""Gives one slope for all the weights.

It looks as if `dw` is a mean over the whole table. Along which axis should it be taken?
Worth 55%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return 2 * np.mean(X.T * errors), 2 * errors.mean()
