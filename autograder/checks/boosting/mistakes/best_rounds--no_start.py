"""Leaves out the start.

It looks as if the predictions begin at 0. What does a model with no stumps predict?
Worth 60%.
"""


def best_rounds(model, X, y):
    start, rate, stumps = model
    guesses = np.zeros(len(y))
    errors = [np.mean((y - guesses) ** 2)]
    for stump in stumps:
        guesses = guesses + rate * stump_predict(stump, X)
        errors.append(np.mean((y - guesses) ** 2))
    return int(np.argmin(errors))
