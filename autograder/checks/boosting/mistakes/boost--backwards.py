"""Takes y from the prediction.

It looks as if the residuals have the wrong sign. If a prediction is too low, which way should it move?
"""


def boost(X, y, rounds, rate):
    start, stumps = y.mean(), []
    guesses = np.full(len(y), start)
    for _ in range(rounds):
        stump = fit_stump(X, guesses - y)
        stumps.append(stump)
        guesses = guesses + rate * stump_predict(stump, X)
    return start, rate, stumps
