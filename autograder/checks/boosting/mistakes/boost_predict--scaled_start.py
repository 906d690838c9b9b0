"""Multiplies the start by the rate.

It looks as if the rate is applied to everything. Which part of the sum should it leave alone?
Worth 60%.
"""


def boost_predict(model, X):
    start, rate, stumps = model
    total = np.full(len(X), rate * start)
    for stump in stumps:
        total = total + rate * stump_predict(stump, X)
    return total
