"""Makes one stump too many.

It looks as if the loop has an extra round. How many stumps should there be?
"""


def boost(X, y, rounds, rate):
    start, stumps = y.mean(), []
    guesses = np.full(len(y), start)
    for _ in range(rounds + 1):
        stump = fit_stump(X, y - guesses)
        stumps.append(stump)
        guesses = guesses + rate * stump_predict(stump, X)
    return start, rate, stumps
