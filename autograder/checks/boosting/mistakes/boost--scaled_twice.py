"""Fits the stumps to residuals times the rate.

It looks as if the rate shrinks what a stump is fitted to, and then its prediction too. Where does it belong?
Worth 60%.
"""


def boost(X, y, rounds, rate):
    start, stumps = y.mean(), []
    guesses = np.full(len(y), start)
    for _ in range(rounds):
        stump = fit_stump(X, rate * (y - guesses))
        stumps.append(stump)
        guesses = guesses + rate * stump_predict(stump, X)
    return start, rate, stumps
