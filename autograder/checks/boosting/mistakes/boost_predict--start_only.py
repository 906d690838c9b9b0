"""Ignores the stumps.

It looks as if every row gets the start and nothing more. Where do the stumps' corrections go?
Worth 25%.
"""


def boost_predict(model, X):
    start, rate, stumps = model
    total = np.full(len(X), start)
    return total
