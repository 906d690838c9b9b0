"""A functools.partial over a helper that uses heapq."""
import functools
import heapq

def nearest(X, centres, power):
    labels = []
    for row in X:
        heap = [(sum(abs(a - b) ** power for a, b in zip(row, c)), j) for j, c in enumerate(centres)]
        heapq.heapify(heap)
        labels.append(heap[0][1])
    return labels

assign = functools.partial(nearest, power=2)
