"""Keeps only the last stump.

It looks as if each stump replaces the one before. What should it be added to?
Worth 55%.
"""


def boost_predict(model, X):
    start, rate, stumps = model
    total = np.full(len(X), start)
    for stump in stumps:
        total = start + rate * stump_predict(stump, X)
    return total
