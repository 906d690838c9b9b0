"""Standardises the held part by itself.

It looks as if the two sides are measured with different rulers. Which rows should set the scale for both?
Worth 60%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, train), y[others], standardise(X[held], X[held]), k)
        scores.append(np.mean(predicted == y[held]))
    return np.mean(scores)
