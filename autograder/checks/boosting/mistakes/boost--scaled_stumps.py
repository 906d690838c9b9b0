"""Stores the stumps multiplied by the rate.

It looks as if the rate would be applied twice. Which function applies it when the model predicts?
Worth 60%.
"""


def boost(X, y, rounds, rate):
    start, stumps = y.mean(), []
    guesses = np.full(len(y), start)
    for _ in range(rounds):
        stump = fit_stump(X, y - guesses)
        stumps.append((*stump[:2], rate * stump[2], rate * stump[3]))
        guesses = guesses + rate * stump_predict(stump, X)
    return start, rate, stumps
