"""One row at a time, largest tied label, floats."""
from statistics import multimode


def vote(trees, X):
    return [float(max(multimode(t.predict(X[i:i + 1])[0] for t in trees))) for i in range(len(X))]
