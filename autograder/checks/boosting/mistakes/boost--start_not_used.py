"""Leaves the start out of the residuals.

It looks as if the first stump is fitted to y itself. What does the model predict before it has a stump?
Worth 60%.
"""


def boost(X, y, rounds, rate):
    start, stumps = y.mean(), []
    guesses = np.zeros(len(y))
    for _ in range(rounds):
        stump = fit_stump(X, y - guesses)
        stumps.append(stump)
        guesses = guesses + rate * stump_predict(stump, X)
    return start, rate, stumps
