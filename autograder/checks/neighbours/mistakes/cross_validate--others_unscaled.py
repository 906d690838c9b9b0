"""Leaves the other rows unscaled.

It looks as if standardised held rows are compared with raw ones. Are both sides rescaled?
Worth 60%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(train, y[others], standardise(X[held], train), k)
        scores.append(np.mean(predicted == y[held]))
    return np.mean(scores)
