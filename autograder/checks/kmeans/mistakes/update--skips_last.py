"""Never moves the last centre.

It looks as if the loop ends one group early. What is the last value of your range?
"""


def update(X, labels, centres):
    moved = centres.astype(float)
    for group in range(len(centres) - 1):
        members = X[labels == group]
        if len(members):
            moved[group] = members.mean(axis=0)
    return moved
