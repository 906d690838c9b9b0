"""Cuts the start down when X holds integers.

It looks as if the predictions take their type from X. What becomes of 7.25 in an array of integers?
Worth 80%.
"""


def boost_predict(model, X):
    start, rate, stumps = model
    total = np.full_like(X[:, 0], start)
    for stump in stumps:
        total = total + rate * stump_predict(stump, X)
    return total
