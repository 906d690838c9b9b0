"""Averages counts instead of shares.

It looks as if each part gives its number of right rows. What turns that into an accuracy?
Worth 60%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, train), y[others], standardise(X[held], train), k)
        scores.append(np.sum(predicted == y[held]))
    return np.mean(scores)
