"""Does not standardise.

It looks as if `knn` gets the raw features. What should happen to both sides first?
Worth 55%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(train, y[others], X[held], k)
        scores.append(np.mean(predicted == y[held]))
    return np.mean(scores)
