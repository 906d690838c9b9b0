"""Adds the intercept once for each feature.

It looks as if `b` is added inside the sum over the features. How often should a row get it?
Worth 60%.
"""


def mse(X, y, w, b):
    return np.mean(((X * w + b).sum(axis=1) - y) ** 2)
