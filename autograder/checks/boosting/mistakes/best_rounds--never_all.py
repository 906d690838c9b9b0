"""Never tries all the stumps.

It looks as if the last count is missed. How many counts does a model with four stumps offer?
Worth 75%.
"""


def best_rounds(model, X, y):
    start, rate, stumps = model
    guesses = np.full(len(y), start)
    errors = [np.mean((y - guesses) ** 2)]
    for stump in stumps[:-1]:
        guesses = guesses + rate * stump_predict(stump, X)
        errors.append(np.mean((y - guesses) ** 2))
    return int(np.argmin(errors))
