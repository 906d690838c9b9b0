"""Gives up after some rounds without progress.

It looks as if the search ends when the error has not fallen for a while. Could it fall again later?
Worth 75%.
"""


def best_rounds(model, X, y):
    start, rate, stumps = model
    guesses = np.full(len(y), start)
    errors = [np.mean((y - guesses) ** 2)]
    for stump in stumps:
        guesses = guesses + rate * stump_predict(stump, X)
        errors.append(np.mean((y - guesses) ** 2))
        if len(errors) - np.argmin(errors) > 10:
            break
    return int(np.argmin(errors))
