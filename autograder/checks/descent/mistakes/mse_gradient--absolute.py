"""Drops the signs of the errors.

It looks as if too high and too low count alike. How would the slope then know which way is down?
Worth 50%.
"""


def mse_gradient(X, y, w, b):
    errors = np.abs(X @ w + b - y)
    return 2 * X.T @ errors / len(y), 2 * errors.mean()
