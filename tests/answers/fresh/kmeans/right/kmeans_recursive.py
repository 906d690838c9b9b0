"""Recursion and the standard library's generator."""
import random


def kmeans(X, k, seed=0):
    def go(c, r):
        lab = assign(X, c)
        new = np.array(update(X, lab, c))
        return (lab, new, r) if r == 100 or np.array_equal(new, c) else go(new, r + 1)
    return go(X[random.Random(int(seed)).sample(range(len(X)), k)].astype(float), 1)
