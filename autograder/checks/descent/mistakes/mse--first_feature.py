"""Uses only the first feature.

It looks as if only the first column counts. What if `X` has more?
Worth 55%.
"""


def mse(X, y, w, b):
    return np.mean((X[:, 0] * w[0] + b - y) ** 2)
