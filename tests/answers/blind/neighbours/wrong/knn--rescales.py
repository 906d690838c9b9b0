"""Standardises inside knn."""
def knn(X, y, rows, k):
    A, B = standardise(X, X), standardise(rows, X)
    near = [[y[i] for i in nearest(A, b, k)] for b in B]
    return [max(n, key=n.count) for n in near]
