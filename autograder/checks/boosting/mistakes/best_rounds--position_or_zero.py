"""Returns the last stump's position instead of a count.

It looks as if the first error in your list is that of one stump. Which count does position 0 stand for?
Worth 60%.
"""


def best_rounds(model, X, y):
    start, rate, stumps = model
    guesses = np.full(len(y), start)
    errors = []
    for stump in stumps:
        guesses = guesses + rate * stump_predict(stump, X)
        errors.append(np.mean((y - guesses) ** 2))
    return int(np.argmin(errors)) if errors else 0
