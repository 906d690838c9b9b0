"""Applies the rate to the running total.

It looks as if the earlier corrections shrink again with each stump. What should the rate multiply?
Worth 55%.
"""


def boost_predict(model, X):
    start, rate, stumps = model
    total = np.full(len(X), start)
    for stump in stumps:
        total = rate * (total + stump_predict(stump, X))
    return total
