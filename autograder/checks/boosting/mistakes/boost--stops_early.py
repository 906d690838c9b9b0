"""Stops when nothing is left to learn.

It looks as if the loop ends once the residuals are 0. How many stumps does the rule ask for?
Worth 80%.
"""


def boost(X, y, rounds, rate):
    start, stumps = y.mean(), []
    guesses = np.full(len(y), start)
    for _ in range(rounds):
        if np.allclose(y, guesses):
            break
        stump = fit_stump(X, y - guesses)
        stumps.append(stump)
        guesses = guesses + rate * stump_predict(stump, X)
    return start, rate, stumps
