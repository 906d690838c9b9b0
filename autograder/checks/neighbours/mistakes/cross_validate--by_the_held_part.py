"""Standardises by the held part.

It looks as if the held rows set the scale. Which argument of `standardise` is the ruler?
Worth 60%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, X[held]), y[others], standardise(X[held], X[held]), k)
        scores.append(np.mean(predicted == y[held]))
    return np.mean(scores)
