"""Joins dw and db in one array.

It looks as if all the slopes are in one array. Which two parts should the result have?
Worth 65%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return np.append(2 * X.T @ errors / len(y), 2 * errors.mean())
