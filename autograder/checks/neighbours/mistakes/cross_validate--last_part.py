"""Scores only the last part.

It looks as if each turn overwrites the one before. Where are the accuracies collected?
Worth 55%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, train), y[others], standardise(X[held], train), k)
        scores.append(np.mean(predicted == y[held]))
    return scores[-1]
