import heapq
from math import dist
def nearest(X, row, k):
    return tuple(heapq.nsmallest(k, reversed(range(len(X))), key=lambda i: dist(X[i], row)))
