"""Pairs the other rows with the wrong labels.

It looks as if `knn` gets some of the rows but all of `y`. Which labels belong to the rows that it is given?
Worth 60%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, train), y, standardise(X[held], train), k)
        scores.append(np.mean(predicted == y[held]))
    return np.mean(scores)
