"""Subtracts the corrections.

It looks as if each stump moves the prediction the wrong way. Which sign does the formula have?
"""


def boost_predict(model, X):
    start, rate, stumps = model
    total = np.full(len(X), start)
    for stump in stumps:
        total = total - rate * stump_predict(stump, X)
    return total
