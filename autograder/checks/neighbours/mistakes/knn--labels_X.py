"""Labels the training rows.

It looks as if there is a label for each row of `X`. Which rows are to be labelled?
Worth 55%.
"""


def knn(X, y, rows, k):
    return [np.bincount(y[nearest(X, row, k)]).argmax() for row in X]
