"""Uses ~ on indices.

It looks as if `~` is meant to give the other rows. That works on a mask, but what does it make of the index 3?
Worth 60%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = ~held
        train = X[others]
        predicted = knn(standardise(train, train), y[others], standardise(X[held], train), k)
        scores.append(np.mean(predicted == y[held]))
    return np.mean(scores)
