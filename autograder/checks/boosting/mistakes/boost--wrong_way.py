"""Moves the predictions the wrong way.

It looks as if the residuals grow in each round. What does adding a stump do to what is left over?
"""


def boost(X, y, rounds, rate):
    start, stumps = y.mean(), []
    guesses = np.full(len(y), start)
    for _ in range(rounds):
        stump = fit_stump(X, y - guesses)
        stumps.append(stump)
        guesses = guesses - rate * stump_predict(stump, X)
    return start, rate, stumps
