"""Averages the labels, which works for classes 0 and 1 only."""
def knn(X, y, rows, k):
    return [round(sum(y[i] for i in nearest(X, r, k)) / k) for r in rows]
