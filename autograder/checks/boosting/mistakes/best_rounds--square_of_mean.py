"""Squares the mean error.

It looks as if errors of opposite sign cancel. Which comes first, the square or the mean?
Worth 60%.
"""


def best_rounds(model, X, y):
    start, rate, stumps = model
    guesses = np.full(len(y), start)
    errors = [np.mean(y - guesses) ** 2]
    for stump in stumps:
        guesses = guesses + rate * stump_predict(stump, X)
        errors.append(np.mean(y - guesses) ** 2)
    return int(np.argmin(errors))
