"""Returns every part's accuracy.

It looks as if the accuracies come back as a list. Which one number sums them up?
Worth 65%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, train), y[others], standardise(X[held], train), k)
        scores.append(np.mean(predicted == y[held]))
    return scores
