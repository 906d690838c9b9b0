"""Lets the held rows vote.

It looks as if a held row can be its own neighbour. Which rows should be known while a part is held out?
Worth 45%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.arange(len(X))
        train = X[others]
        predicted = knn(standardise(train, train), y[others], standardise(X[held], train), k)
        scores.append(np.mean(predicted == y[held]))
    return np.mean(scores)
