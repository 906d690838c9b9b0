"""Divides by k.

It looks as if the sum of the accuracies is divided by the number of neighbours. How many accuracies are there?
Worth 60%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, train), y[others], standardise(X[held], train), k)
        scores.append(np.mean(predicted == y[held]))
    return sum(scores) / k
