"""Uses only the first stump.

It looks as if the loop ends after one stump. Where does your `return` stand?
Worth 55%.
"""


def boost_predict(model, X):
    start, rate, stumps = model
    total = np.full(len(X), start)
    for stump in stumps[:1]:
        total = total + rate * stump_predict(stump, X)
    return total
