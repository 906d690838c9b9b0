"""Never updates the residuals.

It looks as if every round fits the same stump. What has changed once a stump is added?
Worth 45%.
"""


def boost(X, y, rounds, rate):
    start, stumps = y.mean(), []
    guesses = np.full(len(y), start)
    for _ in range(rounds):
        stump = fit_stump(X, y - guesses)
        stumps.append(stump)
    return start, rate, stumps
