"""Averages the stumps.

It looks as if the sum is divided by the number of stumps. Does a correction replace the others, or add to them?
Worth 55%.
"""


def boost_predict(model, X):
    start, rate, stumps = model
    total = np.full(len(X), start)
    for stump in stumps:
        total = total + rate * stump_predict(stump, X) / len(stumps)
    return total
