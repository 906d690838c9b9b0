"""Leaves out the start.

It looks as if only the corrections are added up. What do they correct?
Worth 60%.
"""


def boost_predict(model, X):
    start, rate, stumps = model
    total = np.zeros(len(X))
    for stump in stumps:
        total = total + rate * stump_predict(stump, X)
    return total
