"""Cuts the start down when y holds integers.

It looks as if the predictions take their type from y. What becomes of 0.9 in an array of integers?
Worth 80%.
"""


def best_rounds(model, X, y):
    start, rate, stumps = model
    guesses = np.full_like(y, start)
    errors = [np.mean((y - guesses) ** 2)]
    for stump in stumps:
        guesses = guesses + rate * stump_predict(stump, X)
        errors.append(np.mean((y - guesses) ** 2))
    return int(np.argmin(errors))
