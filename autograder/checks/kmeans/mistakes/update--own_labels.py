"""Ignores the labels that it is given.

It looks as if the rows are assigned afresh. Which argument already says what group each row is in?
Worth 55%.
"""


def update(X, labels, centres):
    moved = centres.astype(float)
    for group in range(len(centres)):
        members = X[assign(X, centres) == group]
        if len(members):
            moved[group] = members.mean(axis=0)
    return moved
