"""Takes the variance of the errors.

It looks as if the mean error is taken off first. Should a line that is always 5 too high have no loss?
Worth 45%.
"""


def mse(X, y, w, b):
    errors = X @ w + b - y
    return np.var(errors)
