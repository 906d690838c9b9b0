"""Divides each group's sum by the number of all rows."""


def update(X, labels, centres):
    out = []
    for j, old in enumerate(centres):
        group = X[labels == j]
        out.append(group.sum(axis=0) / len(X) if len(group) else old)
    return np.array(out, dtype=float)
