"""Ignores the rate that it is given.

It looks as if the residuals always move at a rate of 0.1. Where should the rate come from?
Worth 60%.
"""


def boost(X, y, rounds, rate):
    start, stumps = y.mean(), []
    guesses = np.full(len(y), start)
    for _ in range(rounds):
        stump = fit_stump(X, y - guesses)
        stumps.append(stump)
        guesses = guesses + 0.1 * stump_predict(stump, X)
    return start, rate, stumps
