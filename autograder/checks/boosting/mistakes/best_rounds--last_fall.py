"""Compares each error with the one before.

It looks as if the last fall wins, however high it ends. Which error should a new one have to beat?
Worth 55%.
"""


def best_rounds(model, X, y):
    start, rate, stumps = model
    guesses = np.full(len(y), start)
    errors = [np.mean((y - guesses) ** 2)]
    for stump in stumps:
        guesses = guesses + rate * stump_predict(stump, X)
        errors.append(np.mean((y - guesses) ** 2))
    return max([0] + [count for count in range(1, len(errors)) if errors[count] < errors[count - 1]])
