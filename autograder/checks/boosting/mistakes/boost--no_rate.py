"""Updates the residuals without the rate.

It looks as if each stump is taken off in full. How far does it move the model's predictions?
Worth 60%.
"""


def boost(X, y, rounds, rate):
    start, stumps = y.mean(), []
    guesses = np.full(len(y), start)
    for _ in range(rounds):
        stump = fit_stump(X, y - guesses)
        stumps.append(stump)
        guesses = guesses + stump_predict(stump, X)
    return start, rate, stumps
