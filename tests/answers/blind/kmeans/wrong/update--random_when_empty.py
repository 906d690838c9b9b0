"""Moves an empty group's centre to a random row."""


def update(X, labels, centres):
    new = []
    for j in range(len(centres)):
        if j in labels:
            new.append(X[labels == j].mean(0))
        else:
            new.append(X[np.random.randint(len(X))])
    return np.vstack(new)
