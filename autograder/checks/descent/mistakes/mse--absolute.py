"""Takes absolute errors.

It looks as if the errors lose their sign, but are not squared. What should an error of 2 count as?
Worth 50%.
"""


def mse(X, y, w, b):
    errors = X @ w + b - y
    return np.mean(np.abs(errors))
