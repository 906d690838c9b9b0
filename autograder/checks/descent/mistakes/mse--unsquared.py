"""Does not square the errors.

It looks as if errors above and below cancel. What keeps them from doing so?
Worth 45%.
"""


def mse(X, y, w, b):
    errors = X @ w + b - y
    return np.mean(errors)
