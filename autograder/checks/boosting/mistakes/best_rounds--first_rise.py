"""Stops at the first rise.

It looks as if the search ends as soon as the error goes up. Could it fall again later?
Worth 60%.
"""


def best_rounds(model, X, y):
    start, rate, stumps = model
    guesses = np.full(len(y), start)
    errors = [np.mean((y - guesses) ** 2)]
    for stump in stumps:
        guesses = guesses + rate * stump_predict(stump, X)
        errors.append(np.mean((y - guesses) ** 2))
        if errors[-1] > errors[-2]:
            break
    return int(np.argmin(errors))
