"""Counts one stump too many.

It looks as if 1 is added to a position that is already a count. Which count does position 0 stand for?
"""


def best_rounds(model, X, y):
    start, rate, stumps = model
    guesses = np.full(len(y), start)
    errors = [np.mean((y - guesses) ** 2)]
    for stump in stumps:
        guesses = guesses + rate * stump_predict(stump, X)
        errors.append(np.mean((y - guesses) ** 2))
    return int(np.argmin(errors)) + 1
