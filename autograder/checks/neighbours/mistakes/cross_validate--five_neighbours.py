"""Ignores k.

It looks as if the same number of neighbours vote every time. Is `k` passed on?
Worth 60%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, train), y[others], standardise(X[held], train), 5)
        scores.append(np.mean(predicted == y[held]))
    return np.mean(scores)
