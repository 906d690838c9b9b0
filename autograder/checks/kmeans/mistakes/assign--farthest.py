"""Picks the farthest centre.

It looks as if the largest distance wins. Which end of the distances is the nearest centre at?
"""


def assign(X, centres):
    offsets = X[:, None] - centres
    return (offsets**2).sum(axis=2).argmax(axis=1)
