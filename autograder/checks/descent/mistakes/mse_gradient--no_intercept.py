"""Leaves the intercept out of the errors.

It looks as if the errors ignore `b`. What goes into a prediction?
Worth 55%.
"""


def mse_gradient(X, y, w, b):
    errors = X @ w - y
    return 2 * X.T @ errors / len(y), 2 * errors.mean()
