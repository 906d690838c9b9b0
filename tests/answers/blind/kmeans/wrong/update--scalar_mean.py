"""Takes the mean with no axis."""


def update(X, labels, centres):
    moved = centres.astype(float)
    for j in range(len(moved)):
        mask = labels == j
        if mask.sum():
            moved[j] = X[mask].mean()
    return moved
