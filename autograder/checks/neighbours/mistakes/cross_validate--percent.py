"""Returns a percentage.

It looks as if the result runs up to 100. What range is asked for?
Worth 70%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, train), y[others], standardise(X[held], train), k)
        scores.append(np.mean(predicted == y[held]))
    return 100 * np.mean(scores)
