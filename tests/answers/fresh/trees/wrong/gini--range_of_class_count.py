"""Assumes that the classes are 0..k-1 with none absent."""


def gini(y):
    imp = 1.0
    for label in range(len(set(y))):
        imp -= np.mean(y == label) ** 2
    return imp
