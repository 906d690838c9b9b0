"""Ignores the indices in parts.

It looks as if the table is cut into blocks from the top. Which rows does each of `parts` name?
Worth 55%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in np.array_split(np.arange(len(X)), len(parts)):
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, train), y[others], standardise(X[held], train), k)
        scores.append(np.mean(predicted == y[held]))
    return np.mean(scores)
