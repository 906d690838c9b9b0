"""Points downhill.

It looks as if every slope has the opposite sign. Is an error the prediction less the target, or the reverse?
Worth 60%.
"""


def mse_gradient(X, y, w, b):
    errors = y - (X @ w + b)
    return 2 * X.T @ errors / len(y), 2 * errors.mean()
