"""Counts the centres from 1.

It looks as if every label is one too high. What is the index of the first centre?
"""


def assign(X, centres):
    offsets = X[:, None] - centres
    return (offsets**2).sum(axis=2).argmin(axis=1) + 1
