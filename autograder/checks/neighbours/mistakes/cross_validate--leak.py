"""Standardises by all rows.

It looks as if the held rows help to set the scale. Which rows alone should give the mean and the spread?
Worth 65%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, X), y[others], standardise(X[held], X), k)
        scores.append(np.mean(predicted == y[held]))
    return np.mean(scores)
