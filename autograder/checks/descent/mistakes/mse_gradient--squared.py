"""Uses the squared errors.

It looks as if the errors are still squared. What is the slope of a square?
Worth 45%.
"""


def mse_gradient(X, y, w, b):
    errors = (X @ w + b - y) ** 2
    return 2 * X.T @ errors / len(y), 2 * errors.mean()
