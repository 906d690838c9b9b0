"""Divides by the number of all rows.

It looks as if each sum is divided by len(X). How many rows does this group have?
"""


def update(X, labels, centres):
    moved = centres.astype(float)
    for group in range(len(centres)):
        members = X[labels == group]
        if len(members):
            moved[group] = members.sum(axis=0) / len(X)
    return moved
