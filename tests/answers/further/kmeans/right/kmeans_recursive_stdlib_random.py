"""Recursion in place of a loop, random.Random, and a shift tolerance of 1e-4."""
from random import Random

def settle(X, centres, rounds):
    labels = assign(X, centres)
    new = np.asarray(update(X, labels, centres))
    if rounds == 100 or np.linalg.norm(new - centres) < 1e-4:
        return [list(labels), new.tolist(), rounds]
    return settle(X, new, rounds + 1)

def kmeans(X, k, seed=0):
    return settle(X, X[Random(int(seed)).sample(range(len(X)), k)].astype(float), 1)
