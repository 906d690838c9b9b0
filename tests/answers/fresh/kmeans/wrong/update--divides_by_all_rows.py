"""Divides each group's sum by the total number of rows."""


def update(X, labels, centres):
    moved = []
    for i, c in enumerate(centres):
        mine = [x for x, l in zip(X, labels) if l == i]
        moved.append(sum(mine) / len(X) if mine else c)
    return np.array(moved, dtype=float)
