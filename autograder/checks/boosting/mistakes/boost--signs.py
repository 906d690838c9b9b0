"""Fits the signs of the residuals.

It looks as if only the direction of each error counts. What should a stump be fitted to?
Worth 50%.
"""


def boost(X, y, rounds, rate):
    start, stumps = y.mean(), []
    guesses = np.full(len(y), start)
    for _ in range(rounds):
        stump = fit_stump(X, np.sign(y - guesses))
        stumps.append(stump)
        guesses = guesses + rate * stump_predict(stump, X)
    return start, rate, stumps
