"""Compares with the labels in another order.

It looks as if the predictions and the true labels do not line up. Are both picked out in the same order?
Worth 65%.
"""


def cross_validate(X, y, k, parts):
    scores = []
    for held in parts:
        others = np.setdiff1d(np.arange(len(X)), held)
        train = X[others]
        predicted = knn(standardise(train, train), y[others], standardise(X[np.sort(held)], train), k)
        scores.append(np.mean(predicted == y[held]))
    return np.mean(scores)
