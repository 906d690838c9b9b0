"""Skips the last part.

It looks as if one part is never held out. Where does your loop stop?
Worth 60%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts[:-1]:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, train), y[others], standardise(X[held], train), k)
        scores.append(np.mean(predicted == y[held]))
    return np.mean(scores)
