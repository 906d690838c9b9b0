"""Returns db before dw.

It looks as if the two parts have changed places. Which comes first?
Worth 65%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return 2 * errors.mean(), 2 * X.T @ errors / len(y)
