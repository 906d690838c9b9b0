"""Adds the rows without dividing.

It looks as if each centre is the sum of its group. What turns a sum into a mean?
Worth 50%.
"""


def update(X, labels, centres):
    moved = centres.astype(float)
    for group in range(len(centres)):
        members = X[labels == group]
        if len(members):
            moved[group] = members.sum(axis=0)
    return moved
