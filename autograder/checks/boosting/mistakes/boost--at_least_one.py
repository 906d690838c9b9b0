"""Makes a stump in 0 rounds.

It looks as if one stump is fitted before the loop. What if `rounds` is 0?
Worth 80%.
"""


def boost(X, y, rounds, rate):
    start, stumps = y.mean(), []
    guesses = np.full(len(y), start)
    for _ in range(max(1, rounds)):
        stump = fit_stump(X, y - guesses)
        stumps.append(stump)
        guesses = guesses + rate * stump_predict(stump, X)
    return start, rate, stumps
