"""Averages over all features at once.

It looks as if a centre gets the same number for every feature. Along which axis should the mean run?
Worth 55%.
"""


def update(X, labels, centres):
    moved = centres.astype(float)
    for group in range(len(centres)):
        members = X[labels == group]
        if len(members):
            moved[group] = members.mean()
    return moved
