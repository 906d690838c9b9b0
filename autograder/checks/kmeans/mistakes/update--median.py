"""Takes the median instead of the mean.

It looks as if each centre moves to the median of its group. Which kind of middle gives k-means its name?
Worth 50%.
"""


def update(X, labels, centres):
    moved = centres.astype(float)
    for group in range(len(centres)):
        members = X[labels == group]
        if len(members):
            moved[group] = np.median(members, axis=0)
    return moved
