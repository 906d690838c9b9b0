"""Forgets the earlier stumps.

It looks as if the residuals allow for the newest stump only. What does the whole model so far predict?
Worth 55%.
"""


def boost(X, y, rounds, rate):
    start, stumps = y.mean(), []
    guesses = np.full(len(y), start)
    for _ in range(rounds):
        stump = fit_stump(X, y - guesses)
        stumps.append(stump)
        guesses = start + rate * stump_predict(stump, X)
    return start, rate, stumps
