"""Cuts the predictions down when y holds integers.

It looks as if the predictions take their type from y. What becomes of 1.5 in an array of integers?
Worth 80%.
"""


def boost(X, y, rounds, rate):
    start, stumps = y.mean(), []
    guesses = np.full_like(y, start)
    for _ in range(rounds):
        stump = fit_stump(X, y - guesses)
        stumps.append(stump)
        guesses = guesses + rate * stump_predict(stump, X)
    return start, rate, stumps
