"""Takes the mean of an empty group.

It looks as if a centre with no rows becomes NaN. What is the mean of nothing, and where should that centre be?
"""


def update(X, labels, centres):
    moved = centres.astype(float)
    for group in range(len(centres)):
        members = X[labels == group]
        moved[group] = members.mean(axis=0)
    return moved
