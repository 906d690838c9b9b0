"""Leaves the held part unscaled.

It looks as if raw held rows are compared with standardised ones. Is the ruler taken from the raw other rows, and used
on both sides?
Worth 60%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, train), y[others], X[held], k)
        scores.append(np.mean(predicted == y[held]))
    return np.mean(scores)
