"""Never tries the start alone.

It looks as if at least one stump is always kept. What if even the first one makes things worse?
Worth 75%.
"""


def best_rounds(model, X, y):
    start, rate, stumps = model
    guesses = np.full(len(y), start)
    errors = [np.mean((y - guesses) ** 2)]
    for stump in stumps:
        guesses = guesses + rate * stump_predict(stump, X)
        errors.append(np.mean((y - guesses) ** 2))
    return int(np.argmin(errors[1:])) + 1 if stumps else 0
