"""Gives a bare number for one weight.

It looks as if `dw` loses its axis when there is one feature. What shape should it have then?
Worth 80%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    return np.squeeze(2 * X.T @ errors / len(y)), 2 * errors.mean()
