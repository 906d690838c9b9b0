"""Moves an empty group's centre to the middle of the data.

It looks as if a centre with no rows gets the mean of all rows. Where should it stay?
"""


def update(X, labels, centres):
    moved = centres.astype(float)
    for group in range(len(centres)):
        members = X[labels == group]
        moved[group] = (members if len(members) else X).mean(axis=0)
    return moved
