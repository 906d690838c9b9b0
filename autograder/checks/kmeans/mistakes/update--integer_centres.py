"""Stores the means in an integer array.

It looks as if the means lose their fractions when the centres are integers. What type does a copy of an integer array
have?
"""


def update(X, labels, centres):
    moved = centres.copy()
    for group in range(len(centres)):
        members = X[labels == group]
        if len(members):
            moved[group] = members.mean(axis=0)
    return moved
