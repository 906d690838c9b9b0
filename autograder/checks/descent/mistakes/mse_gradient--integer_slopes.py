"""Stores the slopes as integers.

It looks as if `dw` is cut to whole numbers when `w` holds integers. What type is the array that holds it?
Worth 80%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w + b - y
    dw = np.zeros_like(w)
    dw[:] = 2 * X.T @ errors / len(y)
    return dw, 2 * errors.mean()
