"""Tries each stump alone.

It looks as if a count uses only its newest stump. Which stumps does a count of 3 use?
Worth 50%.
"""


def best_rounds(model, X, y):
    start, rate, stumps = model
    guesses = np.full(len(y), start)
    errors = [np.mean((y - guesses) ** 2)]
    for stump in stumps:
        guesses = start + rate * stump_predict(stump, X)
        errors.append(np.mean((y - guesses) ** 2))
    return int(np.argmin(errors))
