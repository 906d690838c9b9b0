"""Starts from 0.

It looks as if the model starts from 0. Which single number fits y best?
Worth 60%.
"""


def boost(X, y, rounds, rate):
    start, stumps = 0.0, []
    guesses = np.full(len(y), start)
    for _ in range(rounds):
        stump = fit_stump(X, y - guesses)
        stumps.append(stump)
        guesses = guesses + rate * stump_predict(stump, X)
    return start, rate, stumps
