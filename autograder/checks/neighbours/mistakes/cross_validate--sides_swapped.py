"""Predicts the other rows from the part.

It looks as if the part is known and the other rows are predicted. Which side is held out?
Worth 50%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for part in parts:
        others, train = np.setdiff1d(np.arange(len(X)), part), X[part]
        predicted = knn(standardise(train, train), y[part], standardise(X[others], train), k)
        scores.append(np.mean(predicted == y[others]))
    return np.mean(scores)
