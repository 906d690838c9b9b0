"""Sends an empty group's centre to 0.

It looks as if a centre with no rows ends at the origin. What do your new centres start out as?
"""


def update(X, labels, centres):
    moved = np.zeros(centres.shape)
    for group in range(len(centres)):
        members = X[labels == group]
        if len(members):
            moved[group] = members.mean(axis=0)
    return moved
