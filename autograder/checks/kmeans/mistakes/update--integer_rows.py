"""Stores the means in an array of X's type.

It looks as if the centres lose their fractions when X holds integers. What type does a mean need?
"""


def update(X, labels, centres):
    moved = centres.astype(X.dtype)
    for group in range(len(centres)):
        members = X[labels == group]
        if len(members):
            moved[group] = members.mean(axis=0)
    return moved
