"""Starts from the median.

It looks as if the model starts from the middle value. Which single number has the lowest squared error?
Worth 65%.
"""


def boost(X, y, rounds, rate):
    start, stumps = np.median(y), []
    guesses = np.full(len(y), start)
    for _ in range(rounds):
        stump = fit_stump(X, y - guesses)
        stumps.append(stump)
        guesses = guesses + rate * stump_predict(stump, X)
    return start, rate, stumps
