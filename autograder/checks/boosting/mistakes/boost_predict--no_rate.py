"""Leaves out the rate.

It looks as if every stump counts in full. How much of each correction should be taken?
Worth 60%.
"""


def boost_predict(model, X):
    start, rate, stumps = model
    total = np.full(len(X), start)
    for stump in stumps:
        total = total + stump_predict(stump, X)
    return total
