"""Stores the predictions as integers.

It looks as if predictions are cut to whole numbers when `y` holds integers. What type is the array that holds them?
Worth 80%.
"""


def mse(X, y, w, b):
    predictions = np.zeros_like(y)
    predictions[:] = X @ w + b
    return np.mean((predictions - y) ** 2)
