"""Takes the median of the accuracies.

It looks as if the middle accuracy is returned. Which average is asked for?
Worth 65%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, train), y[others], standardise(X[held], train), k)
        scores.append(np.mean(predicted == y[held]))
    return np.median(scores)
