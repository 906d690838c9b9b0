"""Expects parts of one size.

It looks as if every part is taken to be as long as the first. What if their sizes differ?
Worth 80%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, train), y[others], standardise(X[held], train), k)
        scores.append(np.sum(predicted == y[held]) / len(parts[0]))
    return np.mean(scores)
