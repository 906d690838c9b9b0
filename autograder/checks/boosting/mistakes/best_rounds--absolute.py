"""Measures absolute errors.

It looks as if the errors are not squared. Which measure does the lesson use?
Worth 65%.
"""


def best_rounds(model, X, y):
    start, rate, stumps = model
    guesses = np.full(len(y), start)
    errors = [np.mean(abs(y - guesses))]
    for stump in stumps:
        guesses = guesses + rate * stump_predict(stump, X)
        errors.append(np.mean(abs(y - guesses)))
    return int(np.argmin(errors))
