"""Takes the root.

It looks as if a square root is taken at the end. What is the last step of the case by hand?
Worth 60%.
"""


def mse(X, y, w, b):
    errors = X @ w + b - y
    return np.sqrt(np.mean(errors**2))
