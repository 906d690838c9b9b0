"""Never uses the seed, so runs differ."""
import random


def kmeans(X, k, seed=0):
    cs = X[random.sample(range(len(X)), k)] * 1.0
    for it in range(100):
        ls = assign(X, cs)
        ncs = update(X, ls, cs)
        if (ncs == cs).all():
            return ls, cs, it
        cs = ncs
    return ls, cs, 100
