"""Moves the rate into the stumps.

It looks as if the stumps are shrunk, and the model's rate is 1. How does the rule say that a stump is stored?
Worth 65%.
"""


def boost(X, y, rounds, rate):
    start, stumps = y.mean(), []
    guesses = np.full(len(y), start)
    for _ in range(rounds):
        stump = fit_stump(X, y - guesses)
        stumps.append((*stump[:2], rate * stump[2], rate * stump[3]))
        guesses = guesses + rate * stump_predict(stump, X)
    return start, 1.0, stumps
